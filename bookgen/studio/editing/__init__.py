"""Changes a config in place, leaving every other character of it as it was."""
