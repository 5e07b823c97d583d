"""Reads a Stage from XML. It tolerates any letter case or order, but refuses a bad value."""

import math
import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Any, TypeVar

from lxml import etree

from recreo.core.i18n import _, format_number
from recreo.core.xml import XmlError
from recreo.maquinas.serialization.model import Area, Ball, ElementContainer, Stage, Vehicle, Vertex
from recreo.maquinas.serialization.model.areas import FEWEST_VERTICES
from recreo.maquinas.serialization.model.container import (
    COLLECTIONS,
    MAX_ELEMENTS,
    TEMPLATE_COLLECTIONS,
    Collection,
)
from recreo.maquinas.serialization.model.stage import (
    FORMAT_2_ATTRIBUTES,
    FORMAT_2_TEXTS,
    FORMAT_3_ATTRIBUTES,
    FORMAT_3_TEXTS,
    PROPERTY_FIELDS,
    TEXT_ATTRIBUTES,
)
from recreo.maquinas.serialization.model.tag import Range, Tag, Unknown, choices_of, ranges_of

FORMAT = 3

Node = etree._Element
T = TypeVar("T", bound=Tag)

_NUMBER = re.compile(r"[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|inf|infinity|nan)", re.IGNORECASE)
_PROPERTIES = {name: type(Stage().properties_of(kind)) for kind, name in PROPERTY_FIELDS.items()}


def read_stage(root: Node) -> Stage:
    if not _is(root, Stage):
        cause = _("no es un escenario: empieza por <{tag}> y no por <Stage>")
        raise XmlError(root.sourceline, cause.format(tag=root.tag))
    is_format_2, is_format_3 = (_format_of(root) > older for older in (1, 2))
    # In an older format the newer names meant nothing, so they stay unknown.
    known = COLLECTIONS if is_format_2 else TEMPLATE_COLLECTIONS
    ignored = [
        *(() if is_format_2 else FORMAT_2_ATTRIBUTES),
        *(() if is_format_3 else (*FORMAT_3_ATTRIBUTES, "metreprice")),
    ]
    items: list[type[Tag]] = [collection.item_type for collection in known.values()]
    _check_count(root, [Ball, *items, *([Vertex] if is_format_2 else [])])
    children = _Children(root)
    properties = {
        name: _read_single(children, tag, ignored) or tag() for name, tag in _PROPERTIES.items()
    }
    vehicle = _read_single(children, Vehicle) if is_format_3 else None
    collections: dict[str, Any] = {
        name: _read_collection(children, tag) for name, tag in known.items()
    }
    elements = ElementContainer(_read_single(children, Ball), **collections)
    return _read(root, Stage, children, ignored, elements=elements, vehicle=vehicle, **properties)


class _Children:
    """The child nodes still to be read from part of a stage's XML, which are taken out by tag.

    Those left in `rest` at the end have tags that the program does not know.
    """

    def __init__(self, *parents: Node) -> None:
        self.rest = [child for parent in parents for child in parent]

    def take(self, tag: type[Tag]) -> list[Node]:
        taken = [child for child in self.rest if _is(child, tag)]
        self.rest = [child for child in self.rest if not _is(child, tag)]
        return taken


def _is(node: Node, tag: type[Tag]) -> bool:
    return isinstance(node.tag, str) and node.tag.rpartition("}")[2].lower() == tag.__name__.lower()


def _format_of(root: Node) -> float:
    version: float = 1
    for name, text in root.items():
        if name.lower() == "format" and text.strip():
            version = _number(root, name, text, Range(0, 1e9))
            if version > FORMAT:
                cause = _("es {value}, de una versión más nueva de Recreo; actualiza el programa")
                raise _refusal(root, name, cause.format(value=text))
    return version


def _check_count(root: Node, tags: Iterable[type[Tag]]) -> None:
    names = {tag.__name__.lower() for tag in tags}
    elements = [node for node in root.iter("*") if str(node.tag).lower() in names]
    if len(elements) > MAX_ELEMENTS:
        extra = elements[MAX_ELEMENTS]
        cause = _("hay más de {limit} elementos, contando este <{tag}>")
        raise XmlError(extra.sourceline, cause.format(limit=MAX_ELEMENTS, tag=extra.tag))


def _read_single(children: _Children, tag: type[T], ignored: Sequence[str] = ()) -> T | None:
    nodes = children.take(tag)
    if len(nodes) > 1:
        cause = _("<{tag}> aparece dos veces, y solo puede haber uno").format(tag=tag.__name__)
        raise XmlError(nodes[1].sourceline, cause)
    return _read(nodes[0], tag, _Children(nodes[0]), ignored) if nodes else None


def _read_collection(siblings: _Children, tag: type[Collection[Any]]) -> Collection[Any]:
    """Reads from a stage's XML all the elements of one type, such as its obstacles.

    They usually lie in one wrapping tag, but may be spread over several, or lie outside any.
    """
    sections = siblings.take(tag)
    children = _Children(*sections)
    nodes = children.take(tag.item_type) + siblings.take(tag.item_type)
    attributes = {name: value for section in sections for name, value in section.items()}
    items = tuple(_read_item(node, tag.item_type) for node in nodes)
    return tag(items, unknown=_unknown(attributes.items(), children))


def _read_item(node: Node, tag: type[Tag]) -> Tag:
    children = _Children(node)
    if tag is Vertex and (missing := {"posx", "posy"} - {str(key).lower() for key in node.attrib}):
        raise _refusal(node, min(missing), _("falta"))
    if not issubclass(tag, Area):
        return _read(node, tag, children)
    vertices = tuple(_read_item(child, Vertex) for child in children.take(Vertex))
    if len(vertices) < FEWEST_VERTICES:
        cause = _("<{tag}> necesita al menos {count} puntos <Vertex>")
        raise XmlError(node.sourceline, cause.format(tag=node.tag, count=FEWEST_VERTICES))
    return _read(node, tag, children, vertices=vertices)


def _read(
    node: Node, tag: type[T], children: _Children, ignored: Sequence[str] = (), **values: Any
) -> T:
    ranges, choices = ranges_of(tag), choices_of(tag)
    texts = TEXT_ATTRIBUTES + FORMAT_2_TEXTS + FORMAT_3_TEXTS if tag is Stage else ()
    unknown = []
    for name, text in node.items():
        key = name.lower()
        if key in values and (key in ranges or key in choices or key in texts):
            raise _refusal(node, name, _("está repetido"))
        if key in ignored:
            unknown.append((name, text))
        elif key in ranges:
            if text.strip():
                values[key] = _number(node, name, text, ranges[key])
        elif key in choices:
            if text.strip():
                values[key] = _choice(node, name, text, choices[key])
        elif key in texts:
            # An empty background says "none", which is not the same as saying nothing.
            values[key] = text if text or key == "background" else None
        elif not (tag is Stage and key == "format"):
            unknown.append((name, text))
    return tag(**values, unknown=_unknown(unknown, children)).noting_line(node.sourceline)


def _unknown(attributes: Iterable[tuple[str, str]], children: _Children) -> Unknown:
    kept = (child for child in children.rest if not isinstance(child, etree._Entity))
    texts = (etree.tostring(child, encoding="unicode", with_tail=False) for child in kept)
    return Unknown(tuple(attributes), tuple(texts))


def _number(node: Node, name: str, text: str, allowed: Range) -> float:
    plain = text.strip().replace(",", ".").replace("−", "-")
    if not _NUMBER.fullmatch(plain):
        cause = _("«{value}» no es un número")
    elif not math.isfinite(value := float(plain)):
        cause = _("«{value}» no es un número finito")
    elif not allowed.low <= value <= allowed.high:
        cause = _("«{value}» está fuera del rango de {low} a {high}")
    elif allowed.whole and not value.is_integer():
        cause = _("«{value}» no es un número entero")
    else:
        return int(value) if allowed.whole else value
    limits = {"low": format_number(allowed.low), "high": format_number(allowed.high)}
    raise _refusal(node, name, cause.format(value=text[:40], **limits))


def _choice(node: Node, name: str, text: str, options: type[StrEnum]) -> StrEnum:
    try:
        return options(text.strip().lower())
    except ValueError:
        cause = _("«{value}» no es uno de estos: {options}")
        cause = cause.format(value=text[:40], options=", ".join(options))
        raise _refusal(node, name, cause) from None


def _refusal(node: Node, attribute: str, cause: str) -> XmlError:
    where = _("en <{tag}>, atributo «{attribute}»: {cause}")
    return XmlError(node.sourceline, where.format(tag=node.tag, attribute=attribute, cause=cause))
