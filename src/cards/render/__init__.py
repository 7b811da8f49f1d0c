"""Pictures of cards, for a terminal or a page."""

from cards.render.as_svg import svg
from cards.render.as_text import text

__all__ = ["svg", "text"]
