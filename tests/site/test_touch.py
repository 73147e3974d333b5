"""A maze's page on a phone, with one finger and with two."""

import math

import pytest

from tests.helpers import config_text
from tests.site.playing import (
    KINDS,
    Hand,
    cell,
    cell_pixels,
    drag,
    on_screen,
    phone,
    press,
    state,
    walk,
)


def shifted(spot, x=0, y=0):
    return spot[0] + x, spot[1] + y


def sees_the_ball(page):
    board, ball = (page.locator(name).bounding_box() for name in (".board > svg", "[data-cell]"))
    sides = ("x", "width"), ("y", "height")
    return all(0 < ball[at] + ball[side] / 2 - board[at] < board[side] for at, side in sides)


@pytest.fixture
def halfway(play):
    """A large maze with a trail of 40 cells, and where the solution's cells are on the screen."""
    page, maze = play("large", **phone())
    drag(page, maze, maze.solution[:40])
    assert cell(page) == maze.solution[39]
    return page, maze, Hand(page), on_screen(page, maze, maze.solution)


@pytest.mark.parametrize("kind", KINDS)
def test_solve_by_touch(play, kind):
    page, maze = play(kind, **phone())
    Hand(page).trace(on_screen(page, maze, maze.solution))
    assert state(page) == "solved"
    assert page.evaluate("[document.documentElement.scrollWidth, scrollY]") == [360, 0]


def test_a_thumb_that_lands_during_a_drag_never_steers(halfway):
    page, maze, hand, spots = halfway
    hand.put(finger=spots[39])
    for spot in spots[40:44]:
        hand.move(finger=spot)
    hand.put(thumb=spots[46])
    for step in range(1, 6):
        hand.move(thumb=spots[42 - step], finger=spots[43 + step])
    assert cell(page) == maze.solution[48]
    hand.lift("finger")
    for spot in spots[48:40:-1]:
        hand.move(thumb=spot)
    hand.lift()
    assert cell(page) == maze.solution[48]
    assert on_screen(page, maze, maze.solution) == spots


def test_a_finger_steers_while_a_thumb_already_rests_on_the_trail(halfway):
    page, maze, hand, spots = halfway
    hand.put(thumb=spots[3])
    hand.trace(spots[39:50])
    hand.lift()
    assert cell(page) == maze.solution[49]


def test_only_a_brief_tap_of_one_finger_rubs_out_and_that_can_be_undone(halfway):
    page, maze, hand, spots = halfway
    hand.put(finger=spots[5])
    hand.rest(1)
    hand.move(finger=shifted(spots[5], 2))
    hand.lift()
    assert cell(page) == maze.solution[39], "a resting finger"
    for other in (spots[15], (180, 70)):
        hand.put(finger=spots[5])
        hand.put(thumb=other)
        hand.lift("thumb")
        hand.lift()
        assert cell(page) == maze.solution[39], "two fingers"
    press(page, "Watch it solve")
    hand.trace(on_screen(page, maze, maze.solution[5:6]))
    assert cell(page) == maze.solution[39], "stopping the solver"
    hand.trace(on_screen(page, maze, maze.solution[5:6]))
    assert cell(page) == maze.solution[5]
    press(page, "Undo")
    assert cell(page) == maze.solution[39]


def test_two_fingers_zoom_and_move_the_view_and_leave_the_trail(halfway):
    page, maze, hand, spots = halfway
    before, side = cell_pixels(page), 1 if spots[39][0] < 180 else -1
    finger, thumb = spots[39], shifted(spots[39], 40 * side)
    hand.put(finger=finger, thumb=thumb)
    for step in range(10, 70, 10):
        hand.move(finger=shifted(finger, -step * side), thumb=shifted(thumb, step * side))
    assert 3 * before < cell_pixels(page) < 4.1 * before
    assert math.dist(hand.spots["finger"], *on_screen(page, maze, [cell(page)])) < 20
    hand.lift("thumb")
    for spot in on_screen(page, maze, maze.solution[39:36:-1]):
        hand.move(finger=spot)
    hand.lift()
    assert cell(page) == maze.solution[39]
    assert page.evaluate("visualViewport.scale") == 1
    hand.put(finger=(60, 300), thumb=(300, 300))
    for step in range(10, 120, 10):
        hand.move(finger=(60 + step, 300), thumb=(300 - step, 300))
    hand.lift()
    assert cell_pixels(page) == pytest.approx(before)
    assert cell(page) == maze.solution[39]


def test_a_zoomed_view_follows_the_ball_and_can_be_dragged(play):
    page, maze = play("large", **phone(568, 320))
    for _ in range(3):
        press(page, "Zoom in")
    assert cell_pixels(page) > 30
    hand = Hand(page)
    for index in range(0, 24, 2):
        hand.trace(on_screen(page, maze, maze.solution[index : index + 3]))
        assert cell(page) == maze.solution[index + 2]
        assert sees_the_ball(page)
    walk(page, maze, maze.solution[24:70])
    assert sees_the_ball(page)
    (ball,) = on_screen(page, maze, [cell(page)])
    side = 1 if ball[0] > 160 else -1
    hand.trace([shifted(ball, side * x) for x in (-120, -110, -130, -140)])
    assert on_screen(page, maze, [maze.solution[69]])[0] != ball
    assert cell(page) == maze.solution[69]
    press(page, "Restart")
    assert sees_the_ball(page)


def test_a_swipe_away_from_the_ball_scrolls_the_page(play):
    page, maze = play("large", **phone(375, 553))
    Hand(page).trace([(187, y) for y in range(330, 230, -20)])
    assert page.evaluate("scrollY") > 60
    assert cell(page) == maze.start


@pytest.mark.parametrize("screen", [(375, 553), (320, 480), (568, 320), (768, 950)])
def test_the_board_and_its_undo_and_zoom_are_on_the_screen(play, screen):
    for kind in ("tall", "crowded"):
        page, _ = play(kind, **phone(*screen))
        for part in (".table", "[aria-label=Undo]", "[aria-label='Zoom in']"):
            box = page.locator(part).bounding_box()
            assert box["y"] + box["height"] <= screen[1], (kind, part)
        assert page.locator(".board").bounding_box()["height"] > 0.33 * screen[1]


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_no_button_runs_off_a_small_screen(build, visit, language):
    site = build(config_text("size: 5", top=f"language: {language}"), pdf=False) / "site"
    spills = """all => all.filter(button => button.scrollWidth > button.clientWidth
        || button.getBoundingClientRect().right > screen.width).map(button => button.innerText)"""
    for screen in ((568, 320), (320, 568)):
        page = visit(site / "mazes/001.html", **phone(*screen))
        page.evaluate("document.fonts.ready")
        assert page.locator(".button:visible").count() == 11
        assert page.eval_on_selector_all(".button", spills) == []


def test_the_view_glides_after_the_solver(play):
    page, maze = play("large", reduced_motion="no-preference")
    for _ in range(3):
        page.keyboard.press("+")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    press(page, "Watch it solve")
    page.clock.run_for(15_000)
    assert cell(page) == maze.finish
    (x, y), board = on_screen(page, maze, [maze.finish])[0], page.locator(".board").bounding_box()
    assert 0 < x - board["x"] < board["width"] and 0 < y - board["y"] < board["height"]
