"""A scene as a small picture for the index, where a hundred of its SVGs would weigh too much."""

import io

WIDTH = 280
QUALITY = 55


def miniature(svg: str) -> tuple[str, bytes]:
    """A file suffix and its content."""
    import resvg_py
    from PIL import Image

    png = resvg_py.svg_to_bytes(
        svg, background="white", width=WIDTH, dpi=72, skip_system_fonts=True
    )
    Image.open(io.BytesIO(png)).convert("RGB").save(
        buffer := io.BytesIO(), "webp", quality=QUALITY, method=1
    )
    return "webp", buffer.getvalue()
