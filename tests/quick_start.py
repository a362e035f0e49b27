"""Each test builds a new app, and most of that is compiling what every app before it has compiled."""

from werkzeug.routing import Rule

_compile_builder = Rule._compile_builder
_builders = {}


def share_compiled_code():
    """A route's `url_for` is compiled when it is first used."""
    Rule._compile_builder = _builder_on_first_use


def _builder_on_first_use(rule, append_unknown):
    def build(*arguments, **values):
        # A builder is handed its rule with each call, so it serves every rule that is written alike.
        key = rule.rule, rule.subdomain, repr(rule.defaults), append_unknown
        if key not in _builders:
            _builders[key] = _compile_builder(rule, append_unknown)
        return _builders[key](*arguments, **values)

    return build
