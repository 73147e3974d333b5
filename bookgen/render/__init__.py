"""Turns a Book into drawings, PDF files and a site. Decides nothing."""
