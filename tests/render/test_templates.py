import re
import socket

import pytest
from PIL import Image

import bookgen
from tests.helpers import BARE, ROOT, config_text, pixels, texts

BOOK = config_text("size: 5, title: One", top=BARE + "templates: mine")


def on_every_page(html):
    return (
        '{% extends "builtin/print/book.html" %}\n{% block page_extra %}' + html + "{% endblock %}"
    )


def test_the_manuals_examples_work(build, write):
    manual = (ROOT / "docs/templates.md").read_text(encoding="utf-8")
    for name, text in re.findall(r"`my-templates/(.*?)`.*?```jinja\n(.*?)```", manual, re.S):
        write(text, f"mine/{name}")
    folder = build(BOOK)
    assert ["Class 3b" in page for page in texts(folder / "book.pdf")] == [False, True, False]
    assert "Test was made for our school fair" in (folder / "site/mazes/001.html").read_text(
        "utf-8"
    )


def test_the_documented_context_and_own_files(build, write, tmp_path):
    fields = re.findall(
        r"\w+", "number name section caption instruction stars page answer_page url"
    )
    each = "".join(f"{{{{ book.sections[0].puzzles[0].{field} }}}}|" for field in fields)
    frame = "{{ page.kind }} {{ page.number }} {{ page.frame.width > 500 }} {{ labels.answers }}"
    write(f"<p>{each} {frame}</p><img src='logo.png'>", "mine/print/pages/title.html")
    Image.new("L", (96, 96), 77).save(tmp_path / "mine/print/logo.png")
    write("hello", "mine/web/static/note.txt")
    write(
        '{% extends "builtin/web/style.css" %}{% block extra %}b{}{% endblock %}',
        "mine/web/style.css",
    )
    folder = build(BOOK)
    wanted = "1|001|One|Find the way from start to finish||1|2|3|| title 1 True Answers"
    assert texts(folder / "book.pdf")[0] == wanted
    assert (pixels(folder / "book.pdf", 1) == 77).sum() > 9000
    assert (folder / "site/static/note.txt").read_text() == "hello"
    assert (folder / "site/style.css").read_text().endswith("b{}")


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("web/index.html", "\n{{ book.titel }}", "index.html:2: template error"),
        ("web/index.html", "\n\n{% if %}", "index.html:3: template error"),
        ("web/maze.html", '{% extends "web/maze.html" %}', "extends itself"),
        ("print/book.html", on_every_page("{{ 1 / 0 }}"), "book.html:2: template error"),
        ("print/book.html", on_every_page("{{ cycler.__init__.__globals__ }}"), "unsafe"),
        ("print/book.html", on_every_page("<img src='../../secret.png'>"), "its templates folder"),
        ("print/book.html", on_every_page("<img src='missing.png'>"), "missing.png"),
        ("print/book.html", on_every_page("<p>迷</p>"), "U+8FF7"),
        ("print/book.html", on_every_page("x<p style='break-before: page'>x</p>"), "are planned"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_broken_template_is_named(build, write, tmp_path, name, text, words):
    write(text, f"mine/{name}")
    Image.new("L", (9, 9)).save(tmp_path / "secret.png")
    with pytest.raises(bookgen.BookgenError, match=re.escape(words)):
        build(BOOK)


def test_a_misnamed_override_warns(check, write, warnings):
    write("", "mine/web/indx.html")
    check(BOOK)
    assert 'did you mean "web/index.html"' in warnings[0]


def test_a_template_cannot_use_the_network(build, write):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/a"
        html = (
            f"<img src='{url}'><link rel=stylesheet href='{url}'><svg><image href='{url}'/></svg>"
        )
        write(on_every_page(html), "mine/print/book.html")
        with pytest.raises(bookgen.BookgenError, match="only files from its templates folder"):
            build(BOOK)
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_a_misnamed_block_warns(check, write, warnings):
    blocks = "{% block foter %}{% endblock %}{% block head %}{% endblock %}"
    write("{% extends 'builtin/web/base.html' %}\n" + blocks, "mine/web/base.html")
    check(BOOK)
    (warning,) = warnings
    assert "base.html:2" in warning and 'did you mean "footer"' in warning
