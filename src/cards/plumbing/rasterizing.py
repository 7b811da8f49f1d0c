"""Turning our SVG pictures into PNG."""

import math
import re
from importlib.resources import files
from numbers import Real

from cards.checks import quote
from cards.errors import OutOfRangeError
from cards.plumbing.extras import require
from cards.plumbing.svg_parts import embedded

#: The fonts that an SVG picture asks for. Most machines have one of them.
FONTS = "Helvetica, Arial, Liberation Sans, DejaVu Sans, sans-serif"
MIN_SCALE, MAX_SCALE = 0.1, 20
MAX_PIXELS = 50_000_000

_FONT_PACKAGE, _FONT = "font_source_sans_pro", "Source Sans Pro"
# Text of these characters needs only our own font. Reading the machine's fonts can be slow.
_IN_OUR_FONT = re.compile(r"[\n -~\xa0-\u017f\u0400-\u045f–—‘’“”…]*")


def as_png(svg: str, scale: float) -> bytes:
    """Draw one of our own SVG pictures, with `scale` pixels for each of its units."""
    if isinstance(scale, bool) or not isinstance(scale, Real | float):
        raise TypeError(f"scale must be a number, not {quote(scale)}")
    if not MIN_SCALE <= scale <= MAX_SCALE:
        raise OutOfRangeError(f"scale must be from {MIN_SCALE} to {MAX_SCALE}, not {quote(scale)}")
    width, height, _ = embedded(svg)
    if (pixels := math.ceil(width * height * scale * scale)) > MAX_PIXELS:
        raise OutOfRangeError(
            f"the picture would have {pixels:,} pixels, and the limit is {MAX_PIXELS:,}: "
            "use a smaller scale, or draw fewer cards"
        )
    require("images", "a PNG picture", "resvg_py", _FONT_PACKAGE)
    import resvg_py

    text = "".join(re.findall("<text[^>]*>([^<]*)", svg))
    return resvg_py.svg_to_bytes(
        svg_string=svg.replace(f'font-family="{FONTS}"', f'font-family="{_FONT}, {FONTS}"'),
        zoom=float(scale),
        font_files=_font_files() if text else None,
        sans_serif_family=_FONT,
        skip_system_fonts=_IN_OUR_FONT.fullmatch(text) is not None,
    )


def _font_files() -> list[str]:
    folder = files(_FONT_PACKAGE) / "files"
    return [str(folder / f"SourceSansPro-{weight}.ttf") for weight in ("Regular", "Bold")]
