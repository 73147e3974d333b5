"""Grids, mazes and their grades. Knows no files, pages or millimetres."""
