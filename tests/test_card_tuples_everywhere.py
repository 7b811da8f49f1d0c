"""No public call or attribute gives a plain tuple of cards."""

import inspect
import re
from collections.abc import Mapping

import attrs

import blackjack
from blackjack import Round, Table, View
from blackjack.analysis import house_edge
from cards import (
    EVERYONE,
    Card,
    CardTuple,
    Deck,
    Melds,
    Order,
    Pack,
    Points,
    Tricks,
    as_cards,
    by_rank,
    by_suit,
    parse_cards,
    poker,
    runs,
)
from tests.surface import exports

PLAIN_TUPLE = re.compile(r"tuple\[(?:[\w.]*\.)?\+?CardT?\b")


def annotations():
    """Yield the name and the type, as text, of each public call's result and each attribute."""
    for name, value in exports():
        members = {"": value}
        if inspect.isclass(value):
            members = {each: inspect.getattr_static(value, each) for each in dir(value)}
            for field in attrs.fields(value) if attrs.has(value) else ():
                if not field.name.startswith("_"):
                    yield f"{name}.{field.name}", str(field.type)
        for member, found in members.items():
            for wrapper in ("fget", "func", "__func__"):
                found = getattr(found, wrapper, found)
            if inspect.isfunction(found) and not re.match("_[a-z]|__reduce__", member):
                yield f"{name}.{member}", str(found.__annotations__.get("return"))


def test_no_signature_promises_a_plain_tuple_of_cards():
    found = dict(annotations())
    assert PLAIN_TUPLE.search(str(tuple[Card, ...]))
    assert "CardTuple" in found["cards.Pile.move"]
    assert "CardTuple" in found["blackjack.View.hand"]
    assert [name for name, kind in found.items() if PLAIN_TUPLE.search(kind)] == []


def tuples_of_cards(value):
    """Yield each tuple of cards that can be reached through containers and public attributes."""
    if isinstance(value, tuple) and any(isinstance(item, Card) for item in value):
        yield value
    elif isinstance(value, Mapping | tuple | list):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from tuples_of_cards(item)
    elif attrs.has(type(value)) and not isinstance(value, Card):
        for name in attrs.fields_dict(type(value)):
            if not name.startswith("_"):
                yield from tuples_of_cards(getattr(value, name))


def test_every_call_that_promises_a_card_tuple_gives_one():
    deck, text = Deck(seed=1, discards_seen_by=EVERYONE), "7h 7s 7d 8d 9d Kc"
    hand, gin = deck.add_pile("hand", seen_by=EVERYONE), Melds(Order.ACE_LOW)
    deck.discard(deck.draw())
    tricks = Tricks(Order.ACE_HIGH, top_trumps=["Jh"])
    table = Table("6D", cards="8s 6d 8h Tc 2c 3c")
    views = [table.deal(10), table.play("split"), table.play("hit"), table.play("stand")]
    views += [table.play("stand")] if not views[-1].over else []
    views += [table.play("stand")] if not views[-1].over else []
    views += [View.from_dict(view.to_dict()) for view in views]
    views += [Round.replay(views[-1]).view()]
    results = {
        "as_cards": as_cards(text),
        "parse_cards": parse_cards(text),
        "by_rank": by_rank(text),
        "by_suit": by_suit(text),
        "runs": runs(text, Order.ACE_LOW),
        "best_five": poker.best_five(text),
        "best": [gin.best(text, Points.PIPS), gin.best("2c", Points.PIPS)],
        "sets": gin.sets(text),
        "Melds.runs": gin.runs(text),
        "playable": [tricks.playable(text, trick) for trick in ("", "2d")],
        "top_trumps": tricks,
        "Pack.parse_cards": Pack.STANDARD.parse_cards(text),
        "draw": deck.draw(2),
        "peek": deck.peek(2),
        "deal": deck.deal(2, 2, packet=2),
        "in_play": deck.in_play,
        "discards": deck.discards,
        "unseen": deck.unseen(),
        "move": [deck.stock.move(each, to=hand) for each in (deck.peek()[0], 2)],
        "take": hand.take(1),
        "draw_from": hand.draw_from(deck.stock),
        "__getitem__": [hand[:], deck.pack[:2], deck.view()],
        "cards": [deck.view().cards("hand"), table.cards],
        "hand": views,
        "dealer": views,
    }
    for name, result in results.items():
        assert {type(cards) for cards in tuples_of_cards(result)} == {CardTuple}, name
    promised = {name for name, kind in annotations() if "CardTuple" in kind}
    tried = {name.rpartition(".")[2] for name in results}
    untried = {name for name in promised if name.rstrip(".").rpartition(".")[2] not in tried}
    assert {name for name in untried if not name.startswith("cards.CardTuple")} == set()
    assert {
        type(cards) for view in (Table().view(), views[-1]) for cards in (view.hand, view.dealer)
    } == {CardTuple}


def test_a_strategy_can_search_its_view():
    asked = set()

    def strategy(view):
        asked.add((type(view.hand), type(view.dealer), "A" in view.hand))
        return view.legal_actions[0]

    house_edge("classic", strategy=strategy)
    assert asked == {(CardTuple, CardTuple, True), (CardTuple, CardTuple, False)}


def test_a_hand_and_its_result_can_be_searched_and_a_view_is_still_an_attrs_value():
    view = blackjack.Table(cards="As 9d Kh 8c").deal(10)
    assert "A" in view.seats[0].hands[0]
    assert "Kh" in view.results[0].hands[0]
    assert attrs.asdict(view)["dealer"][0]["rank"]["name"] == "nine"
