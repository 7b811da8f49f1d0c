"""Steps of the kernel in vector instructions, which the compiler does not find by itself.

They are written for no one processor: LLVM turns them into whatever vectors it has.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped,unused-ignore]
from numba import extending, types

from blackjack.simulation.records import (
    CARD_BITS,
    HIDDEN_BITS,
    HOLE,
    LANES,
    PLAYING,
    ROLE_MASK,
    ROLE_SHIFT,
)

_intrinsic: Callable[[Any], Any] = extending.intrinsic


def _vector(bits: int, size: int) -> Any:
    return ir.VectorType(ir.IntType(bits), size)


def _all(builder: Any, kind: Any, value: Any) -> Any:
    """A vector with one value in every place."""
    one = builder.insert_element(kind(None), builder.trunc(value, kind.element), ir.IntType(32)(0))
    return builder.shuffle_vector(one, one, _vector(32, kind.count)(None))


def _places(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """A function from an array argument's number, an index and a type, to a pointer."""

    def place(number: int, index: Any, kind: Any) -> Any:
        array = context.make_array(signature.args[number])(context, builder, arguments[number])
        return builder.bitcast(builder.gep(array.data, [index]), kind.as_pointer())

    return place


@_intrinsic
def pick_row(typing: Any, generator: Any, picks: Any, choices: Any, cell: Any) -> Any:
    """Step four SFC64 generators, and from each 16 bits of theirs pick one of so many choices.

    The picks go in the row at `cell`, as distances in cells. This is Lemire's method.
    Return whether the picks are fair. If not, they must all be made again.
    """

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        place, wide, row = (
            _places(context, builder, signature, arguments),
            _vector(64, 4),
            _vector(32, LANES),
        )
        parts = [place(0, ir.IntType(64)(4 * part), wide) for part in range(4)]
        a, b, c, counter = (builder.load(part, align=8) for part in parts)
        word = builder.add(builder.add(a, b), counter)
        turned = builder.or_(builder.shl(c, wide(24)), builder.lshr(c, wide(40)))
        a, b = builder.xor(b, builder.lshr(b, wide(11))), builder.add(c, builder.shl(c, wide(3)))
        for part, value in zip(
            parts, (a, b, builder.add(turned, word), builder.add(counter, wide(1))), strict=True
        ):
            builder.store(value, part, align=8)

        short, choices = _vector(16, LANES), builder.trunc(arguments[2], ir.IntType(32))
        bits, many = builder.bitcast(word, short), _all(builder, short, choices)
        product = builder.mul(builder.zext(bits, row), builder.zext(many, row))
        picked = builder.mul(builder.lshr(product, row(16)), row(LANES))
        builder.store(picked, place(1, arguments[3], row), align=4)
        spare = _all(builder, short, builder.urem(choices.type(2**16), choices))
        unfair = builder.bitcast(
            builder.icmp_unsigned("<", builder.mul(bits, many), spare), ir.IntType(LANES)
        )
        return builder.icmp_unsigned("==", unfair, unfair.type(0))

    return types.boolean(generator, picks, types.int64, types.int64), emit


@_intrinsic
def swap_row(typing: Any, shoes: Any, picks: Any, cell: Any) -> Any:
    """Swap each card in the row at a cell with the one picked. The row is stored in one piece."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        place, card = _places(context, builder, signature, arguments), ir.IntType(32)
        first, row = arguments[2], _vector(32, LANES)(None)
        for lane in range(LANES):
            cell = builder.add(first, first.type(lane))
            pick = builder.zext(builder.load(place(1, cell, card)), cell.type)
            other = place(0, builder.add(cell, pick), card)
            row = builder.insert_element(row, builder.load(other), card(lane))
            builder.store(builder.load(place(0, cell, card)), other)
        builder.store(row, place(0, first, row.type), align=4)
        return context.get_dummy_value()

    return types.none(shoes, picks, types.int64), emit


@_intrinsic
def count_row(typing: Any, shoes: Any, words: Any, running: Any, hidden: Any, cell: Any) -> Any:
    """Carry the running count, and the round's hidden cards, from the row at a cell to the next."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        place, row, cell = (
            _places(context, builder, signature, arguments),
            _vector(32, LANES),
            arguments[4],
        )
        cards, words, running = (builder.load(place(n, cell, row), align=4) for n in range(3))
        so_far = place(3, cell.type(0), row)
        hidden = builder.load(so_far, align=4)
        tags = builder.ashr(cards, row(CARD_BITS))
        roles = builder.and_(builder.lshr(words, row(ROLE_SHIFT)), row(ROLE_MASK))
        one_more = builder.add(builder.shl(tags, row(HIDDEN_BITS)), row(1))
        more = builder.select(builder.icmp_signed(">=", roles, row(HOLE)), one_more, row(0))
        starts = builder.icmp_unsigned("<", words, row(PLAYING))
        below = builder.add(cell, cell.type(LANES))
        builder.store(builder.add(running, tags), place(2, below, row), align=4)
        builder.store(builder.select(starts, row(0), builder.add(hidden, more)), so_far, align=4)
        return context.get_dummy_value()

    return types.none(shoes, words, running, hidden, types.uint64), emit


@_intrinsic
def gather_ends(typing: Any, words: Any, ends: Any, set_bits: Any, cell: Any, found: Any) -> Any:
    """Of eight cells, add those that end a round to the `found` ends. Return the new number.

    `set_bits` has, for each byte, the places of its ones and then padding, eight in all.
    """

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        place, eight = _places(context, builder, signature, arguments), _vector(32, 8)
        cell, found = arguments[3:]
        ended = builder.icmp_unsigned(
            "<", builder.load(place(0, cell, eight), align=4), eight(PLAYING)
        )
        byte = builder.zext(builder.bitcast(ended, ir.IntType(8)), found.type)
        offsets = builder.load(place(2, builder.mul(byte, byte.type(8)), _vector(8, 8)), align=1)
        cells = builder.add(builder.zext(offsets, eight), _all(builder, eight, cell))
        builder.store(cells, place(1, found, eight), align=4)
        return builder.add(found, builder.ctpop(byte))

    return types.uint64(words, ends, set_bits, types.uint64, types.uint64), emit
