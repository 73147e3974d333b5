"""The notice that goes with a published font."""

import uharfbuzz as hb

from bookgen.art.fonts import Font
from bookgen.core.resources import package_folder

OFL = package_folder("fontpkg_abeezee") / "LICENSE"  # its own notice, a rule, and then the terms


def licence(font: Font) -> str:
    """By the font's own name table, since a package may ship another font's file."""
    face = hb.Face(hb.Blob(font.read()))
    names = hb.OTNameIdPredefined
    _, rule, terms = OFL.read_text(encoding="utf-8").partition("-----")
    return f"{face.get_name(names.COPYRIGHT)}\n\n{face.get_name(names.LICENSE)}\n\n{rule}{terms}"
