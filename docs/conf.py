"""Sphinx settings, and hooks that make each signature in the reference read as it is written."""

import ast
import doctest
import importlib
import inspect
import textwrap
from pathlib import Path

import attrs
from docutils import nodes
from docutils.parsers.rst import Directive

from blackjack import Rules, __version__

project = "cards-blackjack"
copyright = "The cards-blackjack maintainers"
release = __version__

extensions = ["sphinx.ext.autodoc", "sphinx.ext.doctest"]
exclude_patterns = ["_build"]
default_role = "code"
html_theme = "furo"
html_title = project
html_static_path = ["_static"]
html_css_files = ["wrap.css"]

autodoc_member_order = "bysource"
autodoc_typehints = "signature"
# Autodoc reads overloads from the source itself, and this keeps it from expanding their aliases.
autodoc_type_aliases = {
    name: name
    for name in (
        "Amount",
        "Cards",
        "DealerRule",
        "HandLike",
        "Observation",
        "Selection",
        "Shown",
        "SideBets",
        "Upcard",
    )
}
python_maximum_signature_line_length = 80
python_display_short_literal_types = True
toc_object_entries_show_parents = "hide"

# Sphinx would otherwise check only the class of an error, and not its text.
doctest_default_flags = doctest.ELLIPSIS | doctest.DONT_ACCEPT_TRUE_FOR_1
# Docstrings leave out their imports.
doctest_global_setup = """
from cards import *
from blackjack import *
from blackjack.analysis import *
from blackjack.simulation import *
"""

PACKAGES = ["cards", "cards.poker", "cards.render", "blackjack"] + [
    f"blackjack.{name}" for name in ("strategy", "analysis", "simulation", "env")
]
# The full name of everything that a signature may mention, such as "cards.Card" for "Card".
FULL_NAMES = {}
for package in PACKAGES:
    for public_name in importlib.import_module(package).__all__:
        FULL_NAMES.setdefault(public_name, f"{package}.{public_name}")


def setup(app):
    app.connect("autodoc-process-signature", signature_as_written)
    app.connect("missing-reference", link_to_public_name)
    app.add_directive("vocabulary", Vocabulary)


class Vocabulary(Directive):
    """The list of all that a text of rules may hold, made from the reader's own table."""

    def run(self):
        return [nodes.literal_block(text=Rules.vocabulary(), language="text")]


def signature_as_written(app, what, name, obj, options, signature, return_annotation):
    """Take a signature from the source, where its aliases and defaults still have their names.

    Autodoc's own setting for aliases works only on modules that postpone their annotations.
    """
    if what in ("function", "method"):
        definition = definition_of(obj)
        return parameters_of(definition), ast.unparse(unquoted(definition.returns))
    # The reference writes a class that only the library makes as `Name()`, to show no constructor.
    if what == "class" and signature != "()":
        if is_written_out(obj.__init__):
            return parameters_of(definition_of(obj.__init__)), None
        if attrs.has(obj):
            return parameters_from_fields(obj), None
    return None


def definition_of(obj):
    return ast.parse(textwrap.dedent(inspect.getsource(obj))).body[0]


def is_written_out(function):
    """Say whether a function has a source file. Those that attrs generates have none."""
    return inspect.isfunction(function) and Path(inspect.getfile(function)).is_file()


def unquoted(annotation):
    """Return an annotation without the quotes around it, if it has any."""
    if isinstance(annotation, ast.Constant) and isinstance(annotation.value, str):
        return ast.parse(annotation.value, mode="eval").body
    return annotation


def parameters_of(definition):
    parameters = definition.args
    for listed in (parameters.posonlyargs, parameters.args, parameters.kwonlyargs):
        listed[:] = [parameter for parameter in listed if parameter.arg not in ("self", "cls")]
        for parameter in listed:
            parameter.annotation = unquoted(parameter.annotation)
    return f"({ast.unparse(parameters)})"


def parameters_from_fields(cls):
    """Write the parameters of a constructor that attrs generates, with the types of the fields."""
    types = {
        line.target.id: ast.unparse(unquoted(line.annotation))
        for owner in filter(attrs.has, cls.__mro__)
        for line in definition_of(owner).body
        if isinstance(line, ast.AnnAssign)
    }
    parameters = []
    for field in attrs.fields(cls):
        if not field.init:
            continue
        if field.kw_only and "*" not in parameters:
            parameters.append("*")
        parameter = f"{field.alias}: {types[field.name]}"
        if isinstance(field.default, attrs.Factory) or field.default is ...:
            parameter += " = ..."
        elif field.default is not attrs.NOTHING:
            parameter += f" = {field.default!r}"
        parameters.append(parameter)
    return f"({', '.join(parameters)})"


def link_to_public_name(app, env, node, content):
    """Link a bare name, such as `Cards`, to its entry, even if that is in another package."""
    target = FULL_NAMES.get(node["reftarget"])
    if node["refdomain"] != "py" or target is None:
        return None
    python = env.get_domain("py")
    return python.resolve_xref(env, node["refdoc"], app.builder, "obj", target, node, content)
