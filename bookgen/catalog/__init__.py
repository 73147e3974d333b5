"""Themes, languages and printers, kept as data."""
