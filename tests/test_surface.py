"""The public surface: its names and signatures, its reference, its types and its weight."""

import ast
import enum
import importlib
import inspect
import re
import subprocess
import sys
from pathlib import Path

import attrs
import pytest

from tests.strategies import DATA

ROOT = Path(__file__).parents[1]
PACKAGES = ["cards", "cards.checks", "cards.render", "cards.saving", "blackjack"] + [
    f"blackjack.{name}" for name in ("strategy", "analysis", "simulation", "plots", "env")
]
# The library makes these, so their constructors are not public.
READ_ONLY = {
    "View",
    "Event",
    "SideStake",
    "SideBetResult",
    "Seat",
    "Hand",
    "SeatResult",
    "HandResult",
    "Tally",
    "Round",
    "Pile",
    "DeckView",
}
READ_ONLY |= {"Correlations", "CostlyCell", "Result", "CountResult"}
PROTOCOLS = {"__call__", "__len__", "__iter__", "__contains__"}


def signature(function):
    def bare(parameter):
        default = parameter.default
        if default is attrs.NOTHING:
            default = "derived"
        return parameter.replace(annotation=parameter.empty, default=default)

    return str(inspect.Signature(list(map(bare, inspect.signature(function).parameters.values()))))


def describe(name, value):
    if not inspect.isclass(value):
        yield name + (signature(value) if inspect.isroutine(value) else "")
    elif issubclass(value, Exception):
        yield f"{name} < {value.__base__.__name__}"
    elif issubclass(value, enum.Enum):
        yield f"{name}: {' '.join(f'{member.name}={member}' for member in value)}"
    else:
        yield name + ("" if value.__name__ in READ_ONLY else signature(value))
        fields = attrs.fields_dict(value) if attrs.has(value) else {}
        for member in sorted({*vars(value), *fields}):
            if member[0] != "_" or member in PROTOCOLS:
                found = getattr(value, member, None)
                yield f"{name}.{member}" + (
                    signature(found) if inspect.isroutine(found) and callable(found) else ""
                )


def exports():
    for package in map(importlib.import_module, PACKAGES):
        for name in sorted(package.__all__):
            yield f"{package.__name__}.{name}", getattr(package, name)


def surface():
    first_names = {}
    for name, value in exports():
        first = first_names.setdefault(id(value), name)
        yield from describe(name, value) if first == name else [f"{name} = {first}"]


def test_the_names_and_signatures_are_those_promised():
    assert list(surface()) == (DATA / "surface.txt").read_text().splitlines()


def test_every_public_name_is_in_the_reference():
    reference = "".join(page.read_text() for page in (ROOT / "docs/reference").glob("*.rst"))
    listed = set(
        re.findall(r"^\.\. (?:auto[cef]\w+|type):: (?:\w+\.)*(\w+)", reference, re.MULTILINE)
    )
    public = {name.rpartition(".")[2] for name, value in exports() if not inspect.ismodule(value)}
    assert listed == public


@pytest.mark.parametrize(
    ("program", "unwanted"),
    [
        ("import cards, blackjack", "numpy numba rich pydantic_core blackjack.table cards.render"),
        ("from blackjack import *; import blackjack.cli.game.play", "numpy numba rich gymnasium"),
        ("import blackjack.env", "numba"),
    ],
)
def test_nobody_pays_for_a_part_that_they_leave_alone(program, unwanted):
    report = "; import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program + report], text=True)
    assert set(loaded.split()) & set(unwanted.split()) == set()


def sources(package):
    return [ast.parse(path.read_text("utf-8")) for path in (ROOT / "src" / package).rglob("*.py")]


def test_blackjack_takes_only_public_names_from_cards():
    taken = {
        f"{node.module}.{alias.name}"
        for source in sources("blackjack")
        for node in ast.walk(source)
        if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] == "cards"
        for alias in node.names
    }
    assert "cards.Deck" in taken
    assert taken - {name for name, _ in exports()} == set()


def test_the_command_line_takes_only_public_names_from_blackjack():
    taken = {
        f"{node.module}.{alias.name}"
        for source in sources("blackjack/cli")
        for node in ast.walk(source)
        if isinstance(node, ast.ImportFrom) and re.match(r"blackjack(?!\.cli)", node.module)
        for alias in node.names
    }
    assert "blackjack.Table" in taken
    assert taken - {name for name, _ in exports()} == {"blackjack.__version__"}


def test_every_alias_in_a_public_signature_is_exported():
    nodes = [node for source in sources("") for node in ast.walk(source)]
    aliases = {
        node.target.id
        for node in nodes
        if isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "TypeAlias"
    }
    public, used = {name.rpartition(".")[2] for name, _ in exports()}, set()
    for _, value in exports():
        if inspect.isfunction(value) or inspect.isclass(value):
            [top] = ast.parse(inspect.getsource(value)).body
            for node in [top, *top.body] if inspect.isclass(value) else [top]:
                if isinstance(node, ast.FunctionDef) and not re.match("_[a-z]", node.name):
                    parts = ast.unparse(node.args) + " " + ast.unparse(node.returns)
                    used |= set(re.findall(r"\w+", parts))
    assert {"Cards", "Amount"} <= used & aliases <= public
