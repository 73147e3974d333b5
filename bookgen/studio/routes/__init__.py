"""The addresses of the studio."""
