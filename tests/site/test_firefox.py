"""Firefox as Debian ships it, which Playwright cannot drive."""

import os
import shutil
from itertools import pairwise

import pytest
from marionette_driver import By
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from tests.site.playing import TO_SCREEN, maze_of

ARROWS = {
    (0, -1000): Keys.ARROW_UP,
    (1000, 0): Keys.ARROW_RIGHT,
    (0, 1000): Keys.ARROW_DOWN,
    (-1000, 0): Keys.ARROW_LEFT,
}


@pytest.fixture
def firefox(tmp_path):
    names = os.environ.get("FIREFOX", "firefox-esr"), "firefox"
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "install Firefox, or set FIREFOX to its path"
    log = str(tmp_path / "firefox.log")
    still = {"ui.prefersReducedMotion": 1}
    driver = Marionette(bin=program, headless=True, port=0, gecko_log=log, prefs=still)
    driver.start_session()
    yield driver
    driver.quit(in_app=True)
    driver.cleanup()


def test_a_maze_is_solved_by_keys_a_reload_and_a_zoomed_drag(firefox, maze_file):
    def find(selector):
        return firefox.find_element(By.CSS_SELECTOR, selector)

    def on_screen(cell):
        script = f"return ({TO_SCREEN})(arguments[0])"
        return map(round, firefox.execute_script(script, [[maze.centers[cell]]])[0])

    file = maze_file("square")
    maze = maze_of(file.read_text("utf-8"))
    firefox.navigate(file.as_uri())
    for (x, y), (to_x, to_y) in pairwise(maze.centers[cell] for cell in maze.solution[:6]):
        find(".board").send_keys(ARROWS[to_x - x, to_y - y])
    firefox.refresh()
    assert find("[data-cell]").get_attribute("data-cell") == str(maze.solution[5])
    walls = find(".walls").rect["width"]
    find("[aria-label='Zoom in']").click()
    assert find(".walls").rect["width"] > 1.5 * walls
    for here, there in pairwise(maze.solution[5:]):
        mouse = firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(*on_screen(here)).pointer_down()
        mouse.pointer_move(*on_screen(there)).pointer_up().perform()
    assert find("[data-state]").get_attribute("data-state") == "solved"
    assert find(".cheer").is_displayed()
