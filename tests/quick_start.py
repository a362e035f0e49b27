"""Each test builds a new app, and most of that is compiling what every app before it has compiled."""

from flask import Flask
from jinja2 import FileSystemBytecodeCache
from werkzeug.routing import Rule

_compile_builder = Rule._compile_builder
_builders = {}


def share_compiled_code(folder):
    """Templates are compiled once for all that use this folder, and a route's `url_for` when it is used."""
    Flask.jinja_options = {"bytecode_cache": FileSystemBytecodeCache(str(folder))}
    Rule._compile_builder = _builder_on_first_use


def _builder_on_first_use(rule, append_unknown):
    def build(*arguments, **values):
        # A builder is handed its rule with each call, so it serves every rule that is written alike.
        key = rule.rule, rule.subdomain, repr(rule.defaults), append_unknown
        if key not in _builders:
            _builders[key] = _compile_builder(rule, append_unknown)
        return _builders[key](*arguments, **values)

    return build
