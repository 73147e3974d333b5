"""Any config builds or gives a clear error. Set FUZZ to a factor for a longer, unseeded run."""

import json
import os
import tempfile
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import bookgen
from bookgen.config.order import read_order
from bookgen.core.errors import InputError, Refusal
from bookgen.keys import values
from tests.helpers import ROOT, facts, texts

FUZZ = int(os.environ.get("FUZZ", "1"))


def trials(count):
    return settings(
        max_examples=count * FUZZ,
        derandomize=FUZZ == 1,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def some(**keys):
    choices = {
        k: st.sampled_from(v.split("|")) if isinstance(v, str) else v for k, v in keys.items()
    }
    return st.lists(st.sampled_from(list(keys)), max_size=5).flatmap(
        lambda chosen: st.fixed_dictionaries({key: choices[key] for key in chosen})
    )


TEXT = st.text("aB é<&\n{Ж🚀", max_size=40) | st.text(max_size=3)
SECTION = some(
    title=TEXT,
    caption=TEXT,
    count="1|2|5",
    size="2|3|1x9|7x2|9|6 to 14|20",
    age="3|5 to 7|10",
    grid="square|hex|triangle|circle|organic",
    shape="heart|star|🐢|🥢",
    text="i|Aß|7",
    algorithm="stack|wilson|prim|kruskal",
    difficulty="easy|hard|any",
    ends="corners",
    walls="thin|bold",
    start="🐭|cheese",
    weave="true",
    monsters="1|4",
    word="A|ICE CREAM|Ωμέγα",
    collect="🍬",
    reveal="heart|i",
)
BOOK = some(
    subtitle=TEXT,
    author=TEXT,
    blurb=TEXT,
    dedication=TEXT,
    page="a5|a4 landscape|3x3in|4x12in|21x21cm|24x36in",
    layout="booklet|worksheets",
    mazes_per_page="2|4",
    answers_per_page="0|1|6|12",
    theme="space|christmas",
    language="de|es|fr",
    color="true",
    blank_backs="true",
    omit="stars|contents",
    site=st.sampled_from([{"url": "https://example.org/a b"}, {"answers": "no"}]),
)


def assert_clear(error):
    assert all(problem.place and problem.remedy for problem in error.problems), str(error)


@trials(30)
@given(BOOK, st.lists(SECTION, min_size=1, max_size=2))
def test_any_config_builds_or_gives_a_clear_error(book, sections):
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder, "book.yaml")
        text = json.dumps({"title": "T", **book, "sections": sections}, ensure_ascii=False)
        config.write_text(text, encoding="utf-8")
        try:
            output = bookgen.build(config, Path(folder, "out"))
        except InputError as error:
            assert_clear(error)
        else:
            assert len(texts(output / "book.pdf")) == facts(output)["pages"]


SAMPLE = (ROOT / "config/classic.yaml").read_bytes()
SCRAPS = st.sampled_from(
    [bytes([c]) for c in b"\0\t\n\r \"#&'*,-:<>?[]{|}!%\\\xff"] + [b"<<: ", b"&a ", b"*a"]
)


@trials(300)
@given(st.lists(st.tuples(st.integers(0, len(SAMPLE)), st.integers(0, 9), SCRAPS | st.binary())))
def test_a_mangled_config_is_read_or_gives_a_clear_error(edits):
    data = SAMPLE
    for at, cut, scrap in edits:
        data = data[:at] + scrap + data[at + cut :]
    with tempfile.TemporaryDirectory() as folder:
        (config := Path(folder, "book.yaml")).write_bytes(data)
        try:
            assert read_order(config).config.sections
        except InputError as error:
            assert_clear(error)


PIECES = [*'0179 .,x×-²٣"', "to", "in", "mm", "a4", "1000", "landscape", "adult"]


@trials(500)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=8).map("".join))
def test_sizes_pages_and_ages_are_within_limits_or_refused(text):
    for read, is_sound in (
        (values.size, lambda ramp: all(1 <= side <= 1000 for end in ramp for side in end)),
        (values.page, lambda page: all(216 <= side <= 14400 for side in page)),
        (values.age, lambda ramp: all(0 <= end <= 10 for end in ramp)),
    ):
        try:
            assert is_sound(read(text))
        except Refusal as refusal:
            assert refusal.remedy
