"""From a YAML file as people type it to a validated order for a book."""
