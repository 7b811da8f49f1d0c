"""The view that a function is asked about. It holds only what the engines model."""

from blackjack.analysis.answers import Legal
from blackjack.errors import BlackjackError
from blackjack.round.view import View
from blackjack.rules import Rules
from cards import Card, CardTuple

_SHOWN = ("hand", "dealer", "dealer_score", "legal_actions", "rules", "over")


class NarrowView(View):
    """A view that raises an error if anything else of it is read.

    It also adds that error to `refusals`, so that a function cannot hide it by catching it.
    """

    _refusals: list[BlackjackError]

    def __init__(
        self,
        rules: Rules,
        upcard: Card,
        hand: tuple[Card, ...],
        legal: Legal,
        refusals: list[BlackjackError],
    ) -> None:
        vars(self).update(  # A view is frozen, so its fields cannot be assigned.
            rules=rules,
            dealer=CardTuple((upcard,)),
            hand=CardTuple(hand),
            legal_actions=legal,
            over=False,
            _refusals=refusals,
        )

    # Those of `View` would read every field.
    __eq__ = object.__eq__
    __ne__ = object.__ne__
    __hash__ = object.__hash__

    def __repr__(self) -> str:
        shown = ", ".join(f"{name}={getattr(self, name)!r}" for name in _SHOWN)
        return f"View({shown})"

    def __rich__(self) -> str:
        return repr(self)

    def _repr_svg_(self) -> None:  # type: ignore[override]
        """Make a notebook show the text, since the picture needs the seats."""


def _hidden(name: str) -> property:
    def refuse(view: NarrowView) -> object:
        error = BlackjackError(
            f"the strategy read view.{name}, which the analysis and the simulator do not model. "
            f"It may read only these: {', '.join(_SHOWN)}. A strategy that goes by the bet, the "
            "seats, the shoe or the events can be played at a Table"
        )
        view._refusals.append(error)
        raise error

    return property(refuse)


for _name in [*View.__annotations__, *vars(View)]:
    if _name not in _SHOWN and not _name.startswith("_"):
        setattr(NarrowView, _name, _hidden(_name))
