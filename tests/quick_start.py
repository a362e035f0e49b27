"""Each test builds a new app, and most of that is compiling what every app before it has compiled."""

from functools import cache

from flask import Flask
from jinja2 import FileSystemBytecodeCache
from werkzeug.routing import Rule

_compile_builder = Rule._compile_builder


def share_compiled_code(folder):
    """Templates are compiled once for all that use this folder, and a route's `url_for` when it is used."""
    Flask.jinja_options = {"bytecode_cache": FileSystemBytecodeCache(str(folder))}
    Rule._compile_builder = _builder_on_first_use


def _builder_on_first_use(rule, append_unknown):
    compiled = cache(lambda: _compile_builder(rule, append_unknown))

    def build(*arguments, **values):
        return compiled()(*arguments, **values)

    return build
