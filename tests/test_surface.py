"""The public surface: its names and signatures, its reference, its types and its weight."""

import ast
import enum
import functools
import html
import inspect
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import attrs
import pytest

from tests.strategies import DATA
from tests.surface import exports

ROOT = Path(__file__).parents[1]
# The library makes these, so their constructors are not public.
READ_ONLY = {
    "View",
    "Grade",
    "Strength",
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
READ_ONLY |= {"Correlations", "CostlyCell", "Result", "CountResult", "Stakes", "Trips"}
SVG_PARTS = ["FELT", "FONT_SIZE", "Part", "at", "column", "embedded", "in_rows", "label"]
TEXT_BLOCKS = ["Block", "in_rows", "side_by_side", "widest"]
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
        re.findall(r"^\.\. (?:auto[cef]\w+|type|data):: (?:\w+\.)*(\w+)", reference, re.MULTILINE)
    )
    public = {name.rpartition(".")[2] for name, value in exports() if not inspect.ismodule(value)}
    assert listed == public


@pytest.mark.parametrize(
    ("program", "unwanted"),
    [
        ("import cards, blackjack", "numpy numba rich pydantic_core blackjack.table cards.render"),
        ("import cards", "cards.poker cards.melds cards.points cards.draws"),
        (
            "import blackjack; blackjack.render.text",
            "numpy numba rich blackjack.cli blackjack.table",
        ),
        ("from blackjack import *; import blackjack.cli.game.play", "numpy numba rich gymnasium"),
        ("from cards import *; from blackjack import *", "chardet"),
        ("import blackjack.env", "numba"),
    ],
)
def test_nobody_pays_for_a_part_that_they_leave_alone(program, unwanted):
    report = "; import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program + report], text=True)
    assert set(loaded.split()) & set(unwanted.split()) == set()


@functools.cache
def sources(package):
    return [ast.parse(path.read_text("utf-8")) for path in (ROOT / "src" / package).rglob("*.py")]


def test_blackjack_takes_only_public_names_and_plumbing_from_cards():
    taken = {
        f"{node.module}.{alias.name}"
        for source in sources("blackjack")
        for node in ast.walk(source)
        if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] == "cards"
        for alias in node.names
    }
    assert "cards.Deck" in taken
    assert taken - {name for name, _ in exports()} == {
        "cards.plumbing.extras.MissingExtraError",
        "cards.plumbing.extras.require",
        "cards.plumbing.guarded.Guarded",
        "cards.plumbing.rasterizing.FONTS",
        "cards.plumbing.rasterizing.as_png",
        "cards.plumbing.labels.UNSAFE",
        "cards.plumbing.lazy.on_first_use",
        "cards.plumbing.pairs.advice_on_pair",
        "cards.plumbing.pydantic_fields.dict_schema",
        *(f"cards.plumbing.svg_parts.{name}" for name in SVG_PARTS),
        *(f"cards.plumbing.text_blocks.{name}" for name in TEXT_BLOCKS),
        "cards.plumbing.terminal",
        "cards.plumbing.terminal.columns",
        "cards.plumbing.terminal.styled",
    }


def test_the_command_line_takes_only_public_names_from_blackjack():
    taken = {
        f"{node.module}.{alias.name}"
        for source in sources("blackjack/cli")
        for node in ast.walk(source)
        if isinstance(node, ast.ImportFrom) and re.match(r"blackjack(?!\.cli)", node.module)
        for alias in node.names
    }
    assert "blackjack.Table" in taken
    assert taken - {name for name, _ in exports()} == {
        f"blackjack.{name}" for name in ("__version__", "plots", "render")
    }


@pytest.mark.parametrize(("folder", "other"), [("game", "study"), ("study", "game")])
def test_the_game_and_the_study_commands_do_not_import_each_other(folder, other):
    modules = {
        node.module
        for source in sources(f"blackjack/cli/{folder}")
        for node in ast.walk(source)
        if isinstance(node, ast.ImportFrom)
    }
    assert "blackjack.cli.terminal" in modules
    assert [module for module in modules if module.startswith(f"blackjack.cli.{other}")] == []


def aliases():
    """Return the name of every type alias in the source, with what it stands for."""
    return {
        node.target.id: ast.unparse(node.value)
        for source in sources("")
        for node in ast.walk(source)
        if isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "TypeAlias"
    }


def test_every_alias_in_a_public_signature_is_exported():
    public, used = {name.rpartition(".")[2] for name, _ in exports()}, set()
    for _, value in exports():
        if inspect.isfunction(value) or inspect.isclass(value):
            [top] = ast.parse(inspect.getsource(value)).body
            for node in [top, *top.body] if inspect.isclass(value) else [top]:
                if isinstance(node, ast.FunctionDef) and not re.match("_[a-z]", node.name):
                    parts = ast.unparse(node.args) + " " + ast.unparse(node.returns)
                    used |= set(re.findall(r"\w+", parts))
    assert {"Cards", "Amount"} <= used & aliases().keys() <= public


class Entry(NamedTuple):
    """One entry of the built reference. An overloaded function has several signatures."""

    signatures: list[str]
    links: set[str]
    description: str


def plain_text(markup):
    """Return HTML as text on one line, as if no signature had been wrapped."""
    text = " ".join(html.unescape(re.sub(r"<[^>]*>|¶", "", markup)).split())
    return text.replace("( ", "(").replace(", )", ")")


@pytest.fixture(scope="module")
def reference(tmp_path_factory):
    """Build the manual, and return each entry of its reference by its full name."""
    built = tmp_path_factory.mktemp("manual")
    subprocess.run([sys.executable, "-m", "sphinx", "-q", "-W", ROOT / "docs", built], check=True)
    entries = {}
    for page in (built / "reference").glob("*.html"):
        for entry in page.read_text("utf-8").split('<dl class="py ')[1:]:
            name = re.search(r'id="([\w.]+)"', entry)[1]
            heads = re.findall(r'<dt class="sig.*?</dt>', entry, re.DOTALL)
            links = re.findall(r'<a class="reference.*?</a>', "".join(heads), re.DOTALL)
            description = entry.rpartition(heads[-1])[2].partition("</dl>")[0]
            entries[name] = Entry(
                signatures=list(map(plain_text, heads)),
                links=set(map(plain_text, links)),
                description=plain_text(description),
            )
    return entries


@pytest.mark.slow
def test_no_signature_in_the_reference_shows_star_args_or_a_private_name(reference):
    signatures = [text for entry in reference.values() for text in entry.signatures]
    assert "cards.by_suit(cards: Cards[CardT]) → dict[Suit, CardTuple[CardT]]" in signatures
    assert [text for text in signatures if re.search(r"[( ]\*+\w|\b_[A-Za-z]|<", text)] == []


@pytest.mark.slow
def test_the_reference_shows_every_alias_by_its_name_and_links_it(reference):
    public = {name.rpartition(".")[2] for name, _ in exports()}
    meanings = {alias: meaning for alias, meaning in aliases().items() if alias in public}
    for name, entry in reference.items():
        shown = " ".join(entry.signatures)
        assert [alias for alias, meaning in meanings.items() if meaning in shown] == [], name
        types = " ".join(re.findall(r"[:→][^=]*", shown))  # A default is not linked.
        assert set(re.findall(r"\b[A-Z]\w+", types)) & public <= entry.links, name
    # These aliases would be spelt in some other way than their source if they were expanded.
    assert "Observation" in reference["blackjack.env.CasinoBlackjack.reset"].links
    assert "DealerRule" in reference["blackjack.Rules"].links
    assert "SideBets" in reference["blackjack.Table.deal"].links


@pytest.mark.slow
def test_the_reference_shows_a_constructor_only_where_users_call_it(reference):
    for name, value in exports():
        if name not in reference or not inspect.isclass(value) or issubclass(value, Exception):
            continue
        [shown] = reference[name].signatures
        if value.__name__ in READ_ONLY or issubclass(value, enum.Enum):
            assert shown == f"class {name}"
        else:
            assert re.findall(r"(\w+): ", shown) == list(inspect.signature(value).parameters), name


@pytest.mark.slow
def test_the_reference_gives_the_type_and_docstring_of_every_property(reference):
    getters = {
        f"{name}.{member}": found.fget
        for name, value in exports()
        if name in reference and inspect.isclass(value)
        for member, found in vars(value).items()
        if hasattr(found, "fget") and not member.startswith("_")
    }
    assert {"cards.Deck.stock", "blackjack.Table.side_bets"} <= getters.keys()
    for name, getter in getters.items():
        assert re.fullmatch(r"property \w+: .+", reference[name].signatures[0]), name
        assert getter.__doc__.split()[0] in reference[name].description, name
