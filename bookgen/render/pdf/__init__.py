"""From planned pages to HTML, through WeasyPrint, to bound files."""
