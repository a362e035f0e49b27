"""JSON Schema for the contracts' shapes: msgspec's own, with lasting names and the fields' docstrings."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec import NODEFAULT, inspect

from game.web.contract import OneOf
from game.web.openapi import prose

Json = dict[str, Any]
Structs = dict[type, inspect.StructType]

PLACE = "#/components/schemas/"
_HALLS_OWN = "web", "hall"


class Schemas:
    def __init__(self, taken: Iterable[object], given: Iterable[object]) -> None:
        sent = _structs_in(taken)
        structs = sent | _structs_in(given)
        self._names = _names(structs)
        references, found = _components(structs)
        self._renamed = {one["$ref"]: self._names[cls] for one, cls in zip(references, structs, strict=True)}
        self.components: Json = {}
        for (reference, name), struct in zip(self._renamed.items(), structs.values(), strict=True):
            schema = self._with_our_names(found[reference.removeprefix(PLACE)])
            self.components[name] = _described(schema, struct, is_sent=struct.cls in sent)

    def of(self, shape: object) -> Json:
        if isinstance(shape, tuple):
            return {"allOf": [self.of(part) for part in shape]}
        if isinstance(shape, OneOf):
            return {"anyOf": sorted(map(self.of, shape.shapes), key=str)}
        if isinstance(shape, type) and shape in self._names:
            return {"$ref": PLACE + self._names[shape]}
        # With all the others, msgspec gives each struct the name that it had before.
        (schema, *_), _ = _components([shape, *(self._names if _structs_in([shape]) else ())])
        return self._with_our_names(schema)

    def _with_our_names(self, schema: Json) -> Json:
        text = msgspec.json.encode(schema).decode()
        renamed = re.sub(f'{PLACE}[^"]+', lambda found: PLACE + self._renamed[found[0]], text)
        return msgspec.json.decode(renamed, type=Json)


def parts(shape: object) -> Iterator[object]:
    """It, and all that it joins or offers a choice of."""
    yield shape
    for part in shape.shapes if isinstance(shape, OneOf) else shape if isinstance(shape, tuple) else ():
        yield from parts(part)


def _components(shapes: Iterable[object]) -> tuple[tuple[Json, ...], Json]:
    def anything(shape: type) -> Json:
        if shape is not object:
            raise NotImplementedError
        return {"description": "Any value."}

    return msgspec.json.schema_components(shapes, schema_hook=anything, ref_template=PLACE + "{name}")


def _structs_in(shapes: Iterable[object]) -> Structs:
    found: Structs = {}

    def walk(node: object) -> None:
        if isinstance(node, inspect.StructType):
            if node.cls in found:
                return
            found[node.cls] = node
        if isinstance(node, inspect.Type | inspect.Field):
            node = msgspec.structs.astuple(node)
        for child in node if isinstance(node, tuple) else ():
            walk(child)

    types = [part for one in shapes for part in parts(one) if not isinstance(part, tuple | OneOf | str)]
    walk(inspect.multi_type_info(types))
    return found


def _names(structs: Structs) -> dict[type, str]:
    """Such as `pool.Status`, with the module's name too where a game has two of one name."""

    def name(struct: type, *, in_full: bool = False) -> str:
        _, area, *_, module = struct.__module__.split(".")
        return ".".join(["hall" if area in _HALLS_OWN else area, *[module] * in_full, struct.__name__])

    uses = Counter(map(name, structs))
    names = {struct: name(struct, in_full=uses[name(struct)] > 1) for struct in structs}
    if twins := [one for one, count in Counter(names.values()).items() if count > 1]:
        raise ValueError(f"several structs would be called {twins}")
    return names


def _described(schema: Json, struct: inspect.StructType, *, is_sent: bool) -> Json:
    """A default makes a field optional in a request, but a reply has it all the same."""
    texts, omits = prose.of_fields(struct.cls), struct.cls.__struct_config__.omit_defaults
    for field in struct.fields:
        own = schema["properties"][field.encode_name]
        if field.name in texts:
            own["description"] = texts[field.name]
        has_default = field.default is not NODEFAULT or field.default_factory is not NODEFAULT
        if has_default and not (is_sent or omits):
            own.pop("default", None)
            schema["required"].append(field.encode_name)
    if "description" in schema:
        schema["description"] = prose.tidied(schema["description"])
    return {key: value for key, value in schema.items() if key != "title" and value != []}
