import functools
import json
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urljoin

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image

from bookgen.catalog.themes import THEMES
from tests.helpers import config_text, contents, texts

BOOK = config_text(
    "title: Small, size: 1x3",
    "title: Large, size: 20, word: HI, grid: [square, organic]",
    top="theme: animals\nsite: {url: 'https://example.org/out/site/'}",
)
BLOCKED = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})"


@pytest.fixture
def hosted(built):
    """The gallery's address, under a sub-path."""
    handler = functools.partial(SimpleHTTPRequestHandler, directory=built(BOOK).parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/out/site/"
        server.shutdown()


def solve_first(page):
    page.click("[data-maze='1'] a")
    page.wait_for_selector("[data-cell]")
    for key in ("ArrowDown", "ArrowDown", "ArrowUp", "ArrowUp"):
        page.keyboard.press(key)
    page.click(".cheer a")
    assert page.url.endswith("002.html")
    page.click(".home")


def test_every_link_and_request_stays_under_the_sub_path_and_works(hosted, visit):
    page, queue, requested = visit(hosted), [hosted + "index.html"], []
    page.on("request", lambda request: requested.append(request.url))
    for url in queue:
        assert url.startswith(hosted)
        assert page.request.get(url).ok, url
        if url.endswith(".html"):
            page.goto(url)
            assert page.title() and page.get_attribute("meta[name=description]", "content")
            found = page.evaluate(
                "[...document.querySelectorAll('[href], [src]')]"
                ".map(e => e.getAttribute('href') ?? e.getAttribute('src'))"
            )
            queue += {urljoin(url, link) for link in found} - set(queue)
    assert {hosted + name for name in ("book.pdf", "favicon.svg", "mazes/003-answer.svg")} < set(
        queue
    )
    assert all(url.startswith(hosted) for url in requested)


def test_a_hosted_site_has_a_sitemap_and_a_preview(built):
    site = built(BOOK) / "site"
    assert (site / "sitemap.xml").read_text().count("<loc>https://example.org/out/site/") == 4
    assert Image.open(site / "preview.png").size == (1200, 630)
    assert (site / ".nojekyll").exists()


def test_solved_mazes_are_ticked_in_their_own_book(hosted, visit):
    page = visit(hosted)
    solve_first(page)
    page.wait_for_selector("[data-maze='1'] .tick")
    assert page.locator(".tick:visible").count() == 1
    page.evaluate("progress.key = 'another book'; showTicks()")
    assert page.locator(".tick:visible").count() == 0


def test_all_works_with_storage_blocked(hosted, visit):
    page = visit(hosted, script=BLOCKED)
    solve_first(page)
    page.wait_for_selector("[data-maze='3']")
    assert page.locator(".tick:visible").count() == 0


def test_filters(built, visit):
    page = visit(built(BOOK) / "site/index.html")
    page.select_option("[name=section]", label="Large")
    assert page.locator(".number:visible").all_text_contents() == ["2", "3"]
    page.select_option("[name=stars]", "1")
    assert page.get_by_text("No maze matches").is_visible()
    page.select_option("[name=section]", "")
    assert page.locator(".number:visible").all_text_contents() == ["1"]


@pytest.mark.parametrize("theme", THEMES)
def test_no_serious_accessibility_finding(build, visit, theme):
    site = build(BOOK.replace("animals", theme), pdf=False) / "site"
    for scheme, width in (("light", 1280), ("dark", 360)):
        for name in ("index.html", "mazes/002.html"):
            page = visit(site / name, color_scheme=scheme, viewport={"width": width, "height": 800})
            options = {"preload": False, "resultTypes": ["violations"]}
            findings = Axe().run(page, options=options).response["violations"]
            assert [f for f in findings if f["impact"] in ("serious", "critical")] == []
            assert page.evaluate("document.documentElement.scrollWidth") == width


def test_the_index_of_a_hundred_mazes_is_under_a_megabyte_and_shows_no_solution(build):
    sections = [
        f"size: 30, count: 20, grid: [organic, hex], difficulty: any, theme: {theme}"
        for theme in THEMES[1:6]
    ]
    files = contents(build(config_text(*sections), pdf=False) / "site")
    loaded = [content for name, content in files.items() if not name.startswith("mazes/")]
    assert sum(map(len, loaded)) < 1_000_000
    assert not any(b'class="solution"' in content for content in loaded)
    assert b"-answer.svg" not in files["index.html"]


def test_answers_and_the_download_can_be_kept_off_the_site(build, visit):
    assert (build(config_text("word: HI")) / "site/mazes/001-answer.svg").exists()
    folder = build(config_text("word: HI", top="site: {answers: false}"))
    assert not list(folder.glob("site/**/*answer*"))
    assert "Answer" in " ".join(texts(folder / "book.pdf"))
    assert "Answer" not in " ".join(texts(folder / "site/book.pdf"))
    page = visit(folder / "site/mazes/001.html")
    assert page.locator("button:visible").all_text_contents() == ["Restart", "Print"]
    assert (
        not {"solution", "explore", "bothEnds"} & json.loads(page.text_content("#maze-data")).keys()
    )
    folder = build(config_text("word: HI", top="site: {download: false}"))
    assert not (folder / "site/book.pdf").exists()
    assert "book.pdf" not in (folder / "site/index.html").read_text("utf-8")


def test_text_stays_text_everywhere(build, visit):
    def nasty(key):
        return f'{key}</script><b>{{{{7*7}}}}"&'

    keys = "title", "subtitle", "author", "blurb", "copyright", "dedication", "isbn"
    book = {key: nasty(key) for key in (*keys, "introduction", "afterword")}
    book["labels"] = {key: nasty(key) for key in ("start", "blocked", "answers")}
    book["sections"] = [
        {"title": nasty("section"), "caption": nasty("caption"), "word": nasty("w")}
    ]
    folder = build(json.dumps({**book, "layout": "booklet"}))
    printed = "".join(texts(folder / "book.pdf")).replace(" ", "")
    for key in (*keys, "introduction", "afterword", "section", "caption", "start", "answers", "w"):
        assert nasty(key) in printed
    page = visit(folder / "site/index.html")
    assert page.title() == nasty("title")
    for key in (*keys[:5], "section", "caption"):
        assert nasty(key) in page.inner_text("body")
    page = visit(folder / "site/mazes/001.html")
    assert page.text_content(".board text") == nasty("start")
    assert page.get_attribute(".blocked", "data-text") == nasty("blocked")
    assert page.locator("b:not(.number), [data-cell]").count() == 1


def test_ticks_outlast_a_new_edition(build, visit):
    site = build(config_text("size: 1x3", "size: 5"), pdf=False) / "site"
    page = visit(site / "index.html")
    solve_first(page)
    build(config_text("size: 6", "size: 1x3").replace("Test", "New"), pdf=False)
    page.goto((site / "index.html").as_uri())
    page.wait_for_selector("[data-maze='2'] .tick")
    assert page.locator(".tick:visible").count() == 1
