"""Players' names, and the groups of players who see something."""

from collections.abc import Iterable
from enum import Enum
from functools import lru_cache
from types import EllipsisType
from typing import Final, NamedTuple, TypeAlias

from cards.checks import at_most
from cards.errors import OutOfRangeError, PileError
from cards.plumbing.labels import checked_label
from cards.plumbing.searchable import Searchable

MAX_VIEWERS = 100  # This many players may be named as seeing one pile or one card.
MAX_PLAYERS = 10_000  # A deck remembers this many names besides those in `seen_by`.


class Everyone(Enum):
    """The class of `EVERYONE`, which is a group that contains every name."""

    EVERYONE = "everyone"

    def __contains__(self, player: object) -> bool:
        return True

    def __repr__(self) -> str:
        return "EVERYONE"

    __str__ = __repr__
    __hash__ = object.__hash__  # That of an enum is several times slower.


EVERYONE: Final = Everyone.EVERYONE
NOBODY: Final = ()

#: The players who see something: everyone, or these sorted names.
Viewers: TypeAlias = tuple[str, ...] | Everyone
#: Who sees a pile. It is `...` if the game has not said.
SeenBy: TypeAlias = Viewers | EllipsisType


class Players(NamedTuple):
    """The names that a deck remembers, besides those in its piles' `seen_by`."""

    #: The game has added these, so everyone knows that they are playing.
    added: frozenset[str] = frozenset()
    #: These have been shown a card at some time, which may be a secret from the others.
    shown_to: frozenset[str] = frozenset()

    def with_added(self, names: Iterable[str]) -> "Players":
        return Players(self.added.union(names), self.shown_to)._within_limit()

    def with_shown(self, viewers: Viewers) -> "Players":
        if viewers is EVERYONE or self.shown_to.issuperset(viewers):
            return self
        return Players(self.added, self.shown_to.union(viewers))._within_limit()

    def _within_limit(self) -> "Players":
        if max(map(len, self)) > MAX_PLAYERS:
            raise OutOfRangeError(f"too many players: a deck remembers {MAX_PLAYERS:,} names")
        return self


def player_name(player: str) -> str:
    return checked_label("a player's name", player, PileError)


def player_names(players: str | Iterable[str], limit: int = MAX_VIEWERS) -> tuple[str, ...]:
    """Check the name of a player, or of several, and return them sorted."""
    if isinstance(players, Searchable):
        raise TypeError("expected the name of a player, or several names, and not a pile of cards")
    names = [players] if isinstance(players, str) else at_most(limit, "players", players)
    return tuple(sorted(set(map(player_name, names))))


def as_viewers(argument: str, given: str | Iterable[str] | Everyone) -> Viewers:
    """Check an argument that says who sees some cards."""
    if given is EVERYONE:
        return EVERYONE
    if given is None:
        raise TypeError(
            f"{argument} cannot be None: write {argument}=EVERYONE for all the players, or "
            f"{argument}=NOBODY for none. If a search found no player, check for that first"
        )
    return player_names(given)


def as_seen_by(argument: str, given: str | Iterable[str] | Everyone | EllipsisType) -> SeenBy:
    """Check an argument that says who sees a pile. One that was left out is `...`."""
    return ... if given is ... else as_viewers(argument, given)


@lru_cache(maxsize=256)  # Showing a whole pile asks the same question for every card.
def either(first: Viewers, second: Viewers) -> Viewers:
    """Return the players who are among either group of viewers."""
    if first is EVERYONE or second is EVERYONE:
        return EVERYONE
    if first == NOBODY or second == NOBODY:
        return first or second
    return player_names({*first, *second})


def are_among(some: Viewers, others: Viewers) -> bool:
    """Say whether each player of the first group is in the second."""
    return others is EVERYONE if some is EVERYONE else all(player in others for player in some)


def both(first: Viewers, second: Viewers) -> Viewers:
    """Return the players who are among both groups of viewers."""
    if first is EVERYONE:
        return second
    return tuple([player for player in first if player in second])
