"""Docstrings as the reference shows them."""

import ast
import inspect
import re
from functools import cache
from itertools import pairwise
from pathlib import Path


def tidied(docstring: str) -> str:
    """Each paragraph on one line, and with JSON's word for None."""
    paragraphs = (" ".join(one.split()) for one in inspect.cleandoc(docstring).split("\n\n"))
    text = re.sub(r"(^|\. )None\b", r"\1Null", "\n\n".join(paragraphs))
    return re.sub(r"\bNone\b", "null", text)


def of_fields(struct: type) -> dict[str, str]:
    """The strings that stand below its fields and those of its bases. Python keeps none of them."""
    own = (base for base in reversed(struct.__mro__) if base.__module__.startswith("game."))
    return {
        field.target.id: tidied(below.value.value)
        for base in own
        for field, below in pairwise(_classes(inspect.getfile(base))[base.__name__].body)
        if isinstance(field, ast.AnnAssign) and isinstance(field.target, ast.Name)
        if isinstance(below, ast.Expr) and isinstance(below.value, ast.Constant)
        if isinstance(below.value.value, str)
    }


@cache
def _classes(file: str) -> dict[str, ast.ClassDef]:
    module = ast.parse(Path(file).read_text("utf-8"))
    return {node.name: node for node in module.body if isinstance(node, ast.ClassDef)}
