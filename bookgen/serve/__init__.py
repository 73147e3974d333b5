"""A live preview: watch the files, call the same pipeline, serve the site."""
