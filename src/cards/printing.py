"""How a card, a rank or a suit prints in a format string and through Rich."""

from typing import Any


class PlainRepr:
    __slots__ = ()

    # Rich spreads an attrs class over a line for each field, whatever its repr. It leaves alone
    # an object that claims to have this attribute, and nothing else gives a hand in one line.
    awehoi234_wdfjwljet234_234wdfoijsdfmmnxpi492 = None


class Printed(PlainRepr):
    __slots__ = ()

    def _color(self) -> str:
        return "black"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __rich__(self) -> Any:
        from rich.text import Text

        # Black keeps the terminal's own colour, which always shows.
        return Text(str(self), "" if self._color() == "black" else self._color())
