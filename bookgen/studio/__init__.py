"""A book made in the browser: forms edit the config, and the pipeline draws its pages."""
