import pytest

from tests.helpers import BARE, config_text, pixels


@pytest.mark.parametrize(("name", "fill"), [("fox", 0xFFB86B), ("turtle", 0xABE39B)])
def test_an_outline_of_overlapping_strokes_is_filled_with_colour(build, name, fill):
    folder = build(config_text(f"size: 5, start: {name}", top=BARE + "color: true"), site=False)
    page = pixels(folder / "book.pdf", 2, 72, grey=False)
    assert (page == list(fill.to_bytes(3))).all(axis=2).sum() > 600
