"""A user may have copied any one of the released web templates, and not the others."""

import json
from zipfile import ZipFile

import pytest

from tests.helpers import ROOT, config_text
from tests.site.playing import drag, maze_of, press, state, walk

COPIES = ZipFile(ROOT / "tests/released/configs/copies.zip")
SCRIPTS = [name for name in COPIES.namelist() if name.endswith(".js")]
PAGES = [f"web/{name}" for name in ("maze.html", "index.html", "base.html", "style.css")]
CHOICES = [PAGES, ["web/maze.html"], ["web/_parts.html", "web/style.css"], SCRIPTS]


@pytest.mark.parametrize("names", CHOICES + [[name] for name in SCRIPTS], ids=" ".join)
def test_released_copies_play_with_the_built_in_rest(build, write, visit, names):
    for name in names:
        write(COPIES.read(name), f"own/{name}")
    site = build(config_text("size: 5", top="templates: own"), pdf=False) / "site"
    page = visit(site / "index.html", script="print = () => (document.title = 'printed')")
    page.click("#play")
    page.wait_for_selector("[data-cell]")
    maze = maze_of(page.content())
    for button in page.locator(".tools button:visible:not([aria-disabled=true])").element_handles():
        button.click()
    assert page.title() == "printed"
    page.reload()
    walk(page, maze, maze.solution)
    press(page, "Restart")
    assert state(page) == "playing"
    drag(page, maze, maze.solution)
    assert state(page) == "solved"
    page.click(".home")
    page.wait_for_selector(".tick")


def test_ticks_stored_by_the_release_are_read(build, visit):
    folder = build(config_text("size: 5, count: 2"), pdf=False)
    second = maze_of((folder / "site/mazes/002.html").read_text("utf-8")).fingerprint
    key = "bookgen:" + (folder / "site").as_uri().removeprefix("file://") + "/"
    stored = f"localStorage[{json.dumps(key)}] = '[\"{second}\"]'"
    page = visit(folder / "site/index.html", script=stored)
    page.wait_for_selector("[data-maze='2'] .tick")
    assert page.locator(".tick:visible").count() == 1


def test_the_neutral_page_works_with_no_player(build, write, visit):
    write('{% extends "builtin/web/puzzle.html" %}', "own/web/maze.html")
    site = build(config_text("word: HI", top="templates: own"), pdf=False) / "site"
    page = visit(site / "mazes/001.html", script="print = () => (document.title = 'printed')")
    assert page.locator(".board .walls").is_visible()
    assert page.locator("button:visible").all_text_contents() == ["Print"]
    press(page, "Print")
    assert page.title() == "printed"
    page.get_by_text("Show the answer").click()
    assert page.inner_text(".answer p") == "HI"
