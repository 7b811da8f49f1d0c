"""Pictures of cards, for a terminal or a page."""

from cards.render.as_svg import svg
from cards.render.as_text import text
from cards.render.layout import Shown

__all__ = ["Shown", "svg", "text"]
