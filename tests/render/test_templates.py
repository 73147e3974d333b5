import re
import socket

import pytest
from PIL import Image

import bookgen
from tests.helpers import BARE, ROOT, config_text, pixels, texts

BOOK = config_text("size: 5, title: One", top=BARE + "templates: mine")


def extending(name, text):
    return f'{{% extends "builtin/{name}" %}}\n{text}'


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
        ("web/style.css", "{{ nothing }}", "style.css:1: template error"),
        ("web/maze.html", "{% include '_gone.html' %}", 'no template "_gone.html"'),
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
def test_a_broken_template_is_named_by_check_as_by_build(
    build, refusal, write, tmp_path, name, text, words
):
    write(text, f"mine/{name}")
    Image.new("L", (9, 9)).save(tmp_path / "secret.png")
    with pytest.raises(bookgen.BookgenError, match=re.escape(words)) as raised:
        build(BOOK)
    assert refusal(BOOK) == str(raised.value)
    assert str(raised.value).startswith(str(tmp_path / "mine"))


@pytest.mark.parametrize("name", ["indx.html", "index.html.txt", "index.htm"])
def test_a_misnamed_override_warns(check, write, warnings, name):
    write("", f"mine/web/{name}")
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


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("web/base.html", "{% block foter %}{% endblock %}", 'did you mean "footer"'),
        ("web/base.html", "{% block card %}{% endblock %}", "override it in web/index.html"),
        ("web/base.html", "{% block main %}{% endblock %}", "every page replaces"),
        ("web/base.html", "{% if 1 %}{% block xyz %}{% endblock %}{% endif %}", "its blocks: "),
        ("web/base.html", "  Hello", "outside every block"),
        ("web/style.css", "b { color: red }", "its blocks: extra"),
        ("print/book.html", "{% block caption %}{% endblock %}", "print/pages/puzzles.html"),
        ("print/pages/blank.html", "{% block head %}{% endblock %}", 'no block "head"'),
    ],
)
def test_what_overrides_nothing_warns(check, write, warnings, name, text, words):
    path = write(extending(name, text), f"mine/{name}")
    check(BOOK)
    (warning,) = warnings
    assert warning.startswith(f"{path}:2: ") and words in warning


def test_blocks_of_ones_own_do_not_warn(check, write, warnings):
    footer = "{% block footer %}{% block inner %}{% endblock %}{{ self.mine() }}{% endblock %}"
    write(
        extending("web/base.html", footer + "{% block mine %}{% endblock %}"), "mine/web/base.html"
    )
    write(extending("web/maze.html", "{% block inner %}{% endblock %}\n"), "mine/web/maze.html")
    check(BOOK)
    assert warnings == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_template_is_read_whatever_editor_saved_it(build, write, caplog, encoding):
    text = extending("web/base.html", "{% block footer %}Viele Grüße{% endblock %}\n")
    write(text.replace("\n", "\r\n").encode(encoding), "mine/web/base.html")
    write("// Grüße".encode(encoding), "mine/web/scripts/gallery.js")
    site = build(BOOK, pdf=False) / "site"
    assert (site / "scripts/gallery.js").read_text(encoding="utf-8") == "// Grüße"
    page = (site / "index.html").read_text(encoding="utf-8")
    assert page.startswith("<!doctype") and "Viele Grüße" in page
    assert ("base.html:2: the file is not UTF-8" in caplog.text) == (encoding == "cp1252")


@pytest.mark.parametrize("name", ["web/_parts.html", "print/_parts.html"])
def test_the_users_file_is_blamed_when_a_built_in_one_fails_on_it(build, write, name):
    for innocent in ("web/base.html", "web/maze.html", "print/book.html", "print/book.css"):
        write(extending(innocent, ""), f"mine/{innocent}")
    culprit = write("{# no macros #}", f"mine/{name}")
    with pytest.raises(bookgen.BookgenError) as raised:
        build(BOOK)
    assert str(raised.value).startswith(f"{culprit}: template error")
