"""Sphinx settings."""

from blackjack import __version__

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
autodoc_typehints = "description"
toc_object_entries_show_parents = "hide"

# Docstrings leave out their imports.
doctest_global_setup = """
from cards import *
from blackjack import *
from blackjack.analysis import *
from blackjack.simulation import *
"""
