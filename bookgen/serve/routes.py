"""The addresses of a preview: its site, its PDF, and the edition that pages ask for."""

from http import HTTPStatus
from pathlib import PurePosixPath

from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from bookgen.core.errors import BookgenError
from bookgen.core.media import media_type
from bookgen.render.templating import Templates
from bookgen.serve.preview import Edition, Preview

EDITION_URL = "/.edition"
FRESH = {"Cache-Control": "no-store"}
_TEMPLATES = Templates()


def preview_routes(preview: Preview) -> list[Route]:
    """The last of these takes every address, so any others go before them."""

    async def status(_: Request) -> Response:
        state = {"Bookgen-Run": preview.run, "Bookgen-Building": str(int(preview.is_building))}
        return PlainTextResponse(str(preview.edition.number), headers=FRESH | state)

    def page(edition: Edition, html: bytes, status: HTTPStatus = HTTPStatus.OK) -> Response:
        context = {"url": EDITION_URL, "run": preview.run, "edition": edition.number}
        script = _TEMPLATES.render("serve/reload.html", context)
        return HTMLResponse(html + script.encode(), status, FRESH)

    def notice(edition: Edition, text: str, status: HTTPStatus) -> Response:
        html = _TEMPLATES.render("serve/notice.html", {"notice": text})
        return page(edition, html.encode(errors="replace"), status)

    def site(request: Request) -> Response:
        preview.has_edition.wait()
        edition, name = preview.edition, request.path_params["name"]
        name += "index.html" * (not name or name.endswith("/"))
        is_page = PurePosixPath(name).suffix == ".html"
        if edition.error:
            # A page shows the error in its place. Anything else would be saved as a broken file.
            status = HTTPStatus.OK if is_page else HTTPStatus.INTERNAL_SERVER_ERROR
            return notice(edition, edition.error, status)
        try:
            content = _read(edition, name)
            if content is None:
                content = preview.pdf(edition, name)
        except BookgenError as error:
            return notice(edition, str(error), HTTPStatus.INTERNAL_SERVER_ERROR)
        if content is None:
            return notice(edition, "The book has no such page.", HTTPStatus.NOT_FOUND)
        if is_page:
            return page(edition, content)
        return Response(content, headers=FRESH, media_type=media_type(name))

    return [Route(EDITION_URL, status), Route("/{name:path}", site)]


def _read(edition: Edition, name: str) -> bytes | None:
    try:
        file = (edition.folder / name.lstrip("/")).resolve()
        return file.read_bytes() if file.is_relative_to(edition.folder) else None
    except (OSError, ValueError):
        return None
