"""The gallery, played in Chromium."""

from itertools import pairwise

import pypdfium2
import pytest

from bookgen.config.order import read_order
from bookgen.pipeline import Pipeline
from bookgen.puzzles.maze.tree import Search
from tests.helpers import config_text, neighbours

KINDS = {
    "square": "size: 7",
    "hex": "size: 7, grid: hex, theme: animals",
    "triangle": "size: 7, grid: triangle",
    "circle": "size: 4, grid: circle",
    "organic": "size: 7, grid: organic",
    "shape": "size: 13, shape: star, grid: organic",
    "weave": "size: 8, weave: true",
    "monsters": "size: 9, monsters: 2",
    "word": "size: 8, word: ICE AGE",
    "collect": "size: 8, collect: 🍬",
    "reveal": "size: 14, reveal: heart",
}
FORKED = "size: 8, grid: hex, algorithm: prim, seed: 2"
BOOK = config_text(*KINDS.values(), FORKED)
KEYS = {"↑": "ArrowUp", "→": "ArrowRight", "↓": "ArrowDown", "←": "ArrowLeft"}
TO_SCREEN = """points => points.map(([x, y]) => {
    const toScreen = document.querySelector('.board svg').getScreenCTM();
    const spot = new DOMPoint(x, y).matrixTransform(toScreen);
    return [spot.x, spot.y] })"""


@pytest.fixture(scope="module")
def mazes(built):
    book = Pipeline().prepare(read_order(built(BOOK, pdf=False).parent / "book.yaml"))
    return [puzzle.puzzle for puzzle in book.entries]


@pytest.fixture
def play(built, mazes, visit):
    def play(kind, **options):
        index = [*KINDS, "forked"].index(kind)
        page = visit(built(BOOK, pdf=False) / f"site/mazes/{index + 1:03}.html", **options)
        return page, mazes[index]

    return play


def cell(page):
    return int(page.get_attribute("[data-state] [data-cell]", "data-cell"))


def state(page):
    return page.get_attribute("[data-state]", "data-state")


def on_screen(page, maze, cells):
    return page.evaluate(TO_SCREEN, [maze.grid.centers[c] for c in cells])


def drag(page, maze, cells, wobble=0):
    first, *others = on_screen(page, maze, cells)
    page.mouse.move(*first)
    page.mouse.down()
    for index, (x, y) in enumerate(others):
        page.mouse.move(x + wobble * (-1) ** index, y - wobble)
    page.mouse.up()


def key_to(page, maze, here, there):
    """The key shown on the passage, or where none is shown, the arrow that points along it."""
    shown = page.evaluate(
        "[...document.querySelectorAll('.keys text')].map("
        "t => [t.textContent, +t.getAttribute('x'), +t.getAttribute('y')])"
    )
    for sign, *spot in shown:
        if tuple(spot) == maze.grid.centers[there]:
            return KEYS.get(sign, sign)
    (x, y), (to_x, to_y) = maze.grid.centers[here], maze.grid.doorway(here, there)
    if abs(to_x - x) > abs(to_y - y):
        return "ArrowRight" if to_x > x else "ArrowLeft"
    return "ArrowDown" if to_y > y else "ArrowUp"


def walk(page, maze, cells):
    page.keyboard.press("9")  # leads nowhere, and brings up the keys
    for here, there in pairwise(cells):
        page.keyboard.press(key_to(page, maze, here, there))
        assert cell(page) == there


@pytest.mark.parametrize("kind", KINDS)
def test_solve_by_keyboard_then_by_a_wobbly_mouse(play, kind):
    page, maze = play(kind)
    assert (state(page), cell(page)) == ("playing", maze.start)
    walk(page, maze, maze.solution)
    assert state(page) == "solved"
    assert page.get_by_text("You did it!").is_visible()
    page.get_by_role("button", name="Restart").click()
    assert (state(page), cell(page)) == ("playing", maze.start)
    drag(page, maze, maze.solution, wobble=3)
    assert (state(page), cell(page)) == ("solved", maze.finish)


@pytest.mark.parametrize("kind", KINDS)
def test_solve_by_touch_on_a_phone(play, kind):
    page, maze = play(kind, has_touch=True, is_mobile=True, viewport={"width": 360, "height": 740})
    touch = page.context.new_cdp_session(page)
    for index, (x, y) in enumerate(on_screen(page, maze, maze.solution)):
        event = {"type": "touchMove" if index else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        touch.send("Input.dispatchTouchEvent", event)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_selector("[data-state=solved]", timeout=10_000)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("kind", ["forked", "triangle", "circle", "shape"])
def test_every_passage_can_be_taken_by_keyboard_both_ways(play, kind):
    page, maze = play(kind)
    links = neighbours(maze, without={maze.finish})

    def tour(here, parent):
        yield here
        for there in sorted(links[here] - {parent}):
            yield from tour(there, here)
            yield here

    assert kind != "forked" or max(map(len, links.values())) > 4
    before = page.get_attribute(".trail", "d")
    walk(page, maze, list(tour(maze.start, None)))
    assert page.get_attribute(".trail", "d") == before  # going back rubbed it all out


def test_walls_stop_keys_and_drags(play):
    page, maze = play("square")
    links = neighbours(maze)
    for index, here in enumerate(maze.solution[:-1]):
        drag(page, maze, maze.solution[max(0, index - 1) : index + 1])
        for beyond in set(maze.grid.neighbors[here]) - links[here]:
            page.keyboard.press(key_to(page, maze, here, beyond))
            drag(page, maze, [here, beyond])
            assert cell(page) == here


def test_a_monster_stops_the_ball(play):
    page, maze = play("monsters")
    search = Search(maze.safe_links(), maze.start)
    routes = (
        [*search.path_to(c), monster] for monster in maze.items for c in neighbours(maze)[monster]
    )
    *path, monster = next(route for route in routes if maze.finish not in route)
    drag(page, maze, [*path, monster])
    assert cell(page) == path[-1]
    assert page.get_by_text("Blocked!").is_visible()


def test_letters_fill_the_boxes_and_things_are_counted(play):
    page, maze = play("word")
    assert page.locator(".blank").all_text_contents() == [""] * 6
    drag(page, maze, maze.solution)
    assert page.locator(".blank").all_text_contents() == list("ICEAGE")
    page, maze = play("collect")
    drag(page, maze, maze.solution)
    assert page.inner_text(".blank") == str(len(maze.items.keys() & set(maze.solution)))


def test_the_hidden_picture_is_shaded_cell_wide(play):
    page, maze = play("reveal")
    drag(page, maze, maze.solution)
    covers = """([x, y]) =>
        document.querySelector('.trail').isPointInStroke(new DOMPoint(x + 400, y + 400))"""
    shaded = {c for c, center in enumerate(maze.grid.centers) if page.evaluate(covers, center)}
    assert shaded == set(maze.solution)


def test_a_hint_leads_along_the_solution(play):
    page, maze = play("square")
    page.get_by_role("button", name="Hint").click()
    assert page.get_attribute(".hint-line", "d").endswith(
        "L{},{}".format(*maze.grid.centers[maze.solution[5]])
    )


@pytest.mark.parametrize("button", ["Watch it solve", "Solve from both ends"])
@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_watching_reaches_the_finish_but_earns_no_tick(play, button, motion):
    page, maze = play("square", reduced_motion=motion)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    page.get_by_role("button", name=button).click()
    assert (cell(page) == maze.finish) == (motion == "reduce")
    page.clock.run_for(15_000)
    assert (state(page), cell(page)) == ("playing", maze.finish)
    assert page.get_attribute(".searched", "d").count("M") > len(maze.solution)
    assert page.evaluate("localStorage.length") == 0


def test_the_answer_is_behind_a_button_even_without_javascript(play):
    page, _ = play("hex", java_script_enabled=False)
    assert page.locator(".board .walls").is_visible()
    assert not page.locator(".answer img").is_visible()
    assert not page.get_by_text("Hint").is_visible()
    page.get_by_text("Show the answer").click()
    assert page.locator(".answer img").is_visible()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_printing_gives_one_clean_page(play, paper):
    page, _ = play("word")
    (sheet,) = pypdfium2.PdfDocument(page.pdf(format=paper))
    text = sheet.get_textpage().get_text_range()
    assert "spell a word" in text
    assert "Restart" not in text


def test_a_tap_on_the_trail_goes_back_and_watching_leaves_it(play):
    page, maze = play("square")
    trail = maze.solution[:-1]
    drag(page, maze, trail)
    page.get_by_role("button", name="Watch it solve").click()
    page.keyboard.press("9")
    assert cell(page) == trail[-1]
    page.mouse.click(*on_screen(page, maze, [trail[1]])[0])
    assert cell(page) == trail[1]


def test_the_answer_shows_on_the_board_and_the_cheer_hides_none_of_it(play):
    page, maze = play("word", viewport={"width": 360, "height": 640}, reduced_motion="reduce")
    page.get_by_text("Show the answer").click()
    page.wait_for_selector(".answer-line[d^=M]")
    page.get_by_text("Show the answer").click()
    page.wait_for_selector(".answer-line[d='']", state="attached")
    walk(page, maze, maze.solution)
    cheer, board = (page.locator(name).bounding_box() for name in (".cheer", ".board"))
    assert cheer["y"] >= -5 and cheer["y"] + cheer["height"] <= board["y"]
