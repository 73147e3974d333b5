"""Emoji, letters and image files, as pictures to draw and as stencils to cut mazes from."""
