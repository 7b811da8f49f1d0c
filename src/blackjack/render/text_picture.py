"""The table as text, in the largest form that there is room for."""

import textwrap
from collections.abc import Iterable

from blackjack.render.boxed_cards import BoxedCards
from blackjack.render.captions import captioned_seats, notice
from blackjack.render.plain_lines import plain_lines
from blackjack.render.typesetting import shortened
from blackjack.round import View
from blackjack.round.names import seat_names
from cards.checks import expect, whole

MIN_COLUMNS = 20
MIN_LINES = 3
MAX_SIZE = 1_000_000

# The columns that may be needed beside a name: an indent, ", hand 4" and a colon.
_BESIDE_A_NAME = 13


def text(
    view: View,
    *,
    names: Iterable[str | None] | None = None,
    columns: int = 80,
    lines: int | None = None,
    color: bool = False,
    plain: bool = False,
    money: bool = True,
    results: bool = True,
) -> str:
    """Draw the table as the game does at a terminal, and return the text.

    `names` gives a name for each seat. A ``>`` marks the hand in turn, and a seat that sits out is
    not drawn. With ``color=True``, the text has the codes that make a terminal show colours.

    >>> import blackjack
    >>> view = Table("6D", cards="Ts 9d 7h 8c").deal(10)
    >>> print(blackjack.render.text(view, names=["Ann"], lines=10))
      Dealer
    ┌───────┐ ┌───────┐
    │9♦     │ │▚▚▚▚▚▚▚│
    └───────┘ └───────┘
    > Ann
    ┌───────┐ ┌───────┐
    │10♠    │ │7♥     │
    └───────┘ └───────┘
     (17) bet 10

    The text is never wider than `columns`, which must be at least 20. To fit, the cards are fanned
    and wrapped, and a long name is shortened. Nor is it taller than `lines`, which must be at least
    3 if it is given. To fit, only the top of each card is drawn. If that is still too tall, each
    hand gets a plain line. If even those do not fit, the dealer and the hand in turn are kept, and
    the last line says how many are left out.

    ``plain=True`` always gives the plain lines, which suit a log or a screen reader. For a game
    that is not played for money, ``money=False`` leaves out each hand's bet and winnings. If you
    print ``view.describe()`` below the picture, ``results=False`` leaves the results to that.

    >>> print(blackjack.render.text(view, plain=True, money=False))
      Dealer: 9♦ ??
    > Seat 1: 10♠ 7♥ (17)
    """
    expect("view", view, View, "a View, such as table.view()")
    columns = whole("columns", columns, MIN_COLUMNS, MAX_SIZE)
    if lines is not None:
        lines = whole("lines", lines, MIN_LINES, MAX_SIZE)
    for name, flag in [("color", color), ("plain", plain), ("money", money), ("results", results)]:
        expect(name, flag, bool, "True or False")

    full_names = seat_names(names, len(view.seats))
    short_names = [shortened(name, columns - _BESIDE_A_NAME) for name in full_names]
    seats = captioned_seats(view, short_names, money=money, results=results)
    footer = textwrap.wrap(notice(view), columns)
    room = None if lines is None else lines - len(footer)

    if not plain:
        for short in (False, True):
            picture = BoxedCards(columns=columns, color=color, short=short).table(view, seats)
            if room is None or len(picture) <= room:
                return "\n".join(picture + footer)
    if room is not None and room < MIN_LINES:
        # The notice matters more than the cards, which are either void or not yet dealt.
        return "\n".join(footer[:lines])
    return "\n".join(plain_lines(view, seats, columns, room, color) + footer)
