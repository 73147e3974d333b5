<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>{{ site.url }}</loc></url>
{% for puzzle in book.puzzles %}
<url><loc>{{ puzzle.url }}</loc></url>
{% endfor %}
</urlset>
