"""A template's picture that a print shop would refuse is mended, or named."""

import subprocess

import pytest
from PIL import Image, ImageDraw

import bookgen
from tests.helpers import config_text, pixels

BOOK = config_text("size: 5, count: 17", top="printer: kdp\npage: 6x9in\ntemplates: mine")
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9Z" {}/></svg>'


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine/print").mkdir(parents=True)
    return tmp_path / "mine/print"


def ring(color, size=300):
    image = Image.new("RGBA", (4 * size, 4 * size))
    ImageDraw.Draw(image).ellipse((0, 0, 4 * size, 4 * size), outline=color, width=size)
    return image.reduce(4)


def show(folder, template, *pictures):
    """Each is an inch wide, in a row that starts an inch from the left and the top."""
    html = ""
    for index, picture in enumerate(pictures, 1):
        box = f"position: absolute; left: {index}in; top: 1in; width: 1in; height: 1in"
        is_style = picture.startswith("background")
        html += (
            f'<p style="{box}; {picture}"></p>'
            if is_style
            else f'<img style="{box}" src="{picture}">'
        )
    block = "cover_extra" if template == "cover.html" else "page_extra"
    if block == "page_extra":
        html = f"{{% if page.number == 1 %}}{html}{{% endif %}}"
    text = f'{{% extends "builtin/print/{template}" %}}{{% block {block} %}}{html}{{% endblock %}}'
    (folder / template).write_text(text)


def test_cut_outs_and_colours_are_mended(build, folder):
    ring("#ff0000").save(folder / "lögo (1).png")
    ring("#ff0000").save(folder / "ring.png")
    Image.new("CMYK", (300, 300), (0, 255, 255, 0)).save(folder / "cmyk.jpg")
    Image.new("I;16", (300, 300), 76 * 257).save(folder / "deep.png")
    rings = (
        "lögo (1).png",
        "background: url(ring.png) 0 0 / 1in no-repeat",
        "background: url(ring.png) 0 0 / 1in",
    )
    show(folder, "cover.html", *rings)
    show(folder, "book.html", rings[0], rings[2], "cmyk.jpg", "deep.png")
    out = build(BOOK, site=False)
    cover, page = pixels(out / "cover.pdf", 1, grey=False), pixels(out / "book.pdf", 1, grey=False)
    for left in (100, 200, 300):
        assert tuple(cover[150, left + 12]) == (255, 0, 0)
        assert cover[150, left + 50].tolist() == pytest.approx(cover[150, 90].tolist(), abs=30)
    for left in (100, 200, 300, 400):
        assert page[150, left + 12].tolist() == pytest.approx([76] * 3, abs=2)
    command = ["gs", "-q", "-r40", "-dLastPage=1", "-o", "-", "-sDEVICE=inkcov", out / "book.pdf"]
    assert subprocess.check_output(command, text=True).split()[:3] == ["0.00000"] * 3


def test_what_cannot_be_mended_is_named(build, folder):
    ring("#000000", 100).save(folder / "coarse (1) é.png")
    ring("#000000", 150).save(folder / "tile.png")
    ring("#00000060").save(folder / "faint.png")
    (folder / "faint.svg").write_text(SVG.format('opacity=".5"'))
    (folder / "red.svg").write_text(SVG.format('fill="red"'))
    show(folder, "cover.html", "faint.png", "faint.svg", "red.svg")
    show(folder, "book.html", "coarse (1) é.png", "background: url(tile.png) 0 0 / 1in", "red.svg")
    with pytest.raises(bookgen.BookgenError) as raised:
        build(BOOK, site=False)
    assert raised.value.status == 2
    expected = (
        ("book.pdf", "coarse (1) é.png", "100 dpi"),
        ("book.pdf", "tile.png", "150 dpi"),
        ("book.pdf", "red.svg", "colour"),
        ("cover.pdf", "faint.png", "transparency"),
        ("cover.pdf", "faint.svg", "transparency"),
    )
    assert len(raised.value.problems) == len(expected)
    for problem, (file, name, words) in zip(raised.value.problems, expected):
        assert problem.place.file == file
        assert str(folder / name) in problem.message and words in problem.message


@pytest.mark.parametrize("name", ["half.png", "program.eps"])
def test_a_picture_that_cannot_be_read_is_named(build, folder, name):
    Image.effect_noise((99, 99), 50).save(folder / name)
    if name == "half.png":
        (folder / name).write_bytes((folder / name).read_bytes()[:4000])
    show(folder, "book.html", name)
    with pytest.raises(bookgen.BookgenError, match=name):
        build(config_text("size: 5", top="templates: mine"), site=False)
