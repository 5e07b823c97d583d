"""A stage's fingerprint: the version under which its stars and rankings are stored.

It is frozen, since a stage whose fingerprint changes loses them all. It hashes a canonical text,
which is the XML of format 1 without the stage's id, texts and background. That text is built here
from the tables below and shares no code with the writer, so the writer is free to change.

A later attribute or element that can alter a run or a score joins after those of its tag, and only
when it differs from its default, so that older stages keep their value. One whose default is None
needs only its entry in a table, since None is never written; compare any other with a literal copy
of its default. A field that can alter neither goes in LEFT_OUT. Never remove or reorder an entry.
"""

import hashlib
from collections.abc import Iterator
from operator import attrgetter

from lxml import etree

from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.serialization.model.remembering import once_for_each_stage
from recreo.maquinas.serialization.model.tag import Tag

_CIRCLE = ("posx", "posy", "radiusposx", "radiusposy", "radius", "maxradius", "minradius")
_LINEAR_PIECE = ("maxlength", "minlength", "number", "price", "breakforce", "metreprice")

ATTRIBUTES: dict[str, tuple[str, ...]] = {
    "Stage": (
        *("gravity", "maxtime", "a", "b", "c", "d", "width", "height", "hold", "budget"),
        *("heft", "wind"),
    ),
    "MassProperties": ("mass", "maxradius", "minradius", "number", "price"),
    "MetalBarProperties": _LINEAR_PIECE,
    "RopeProperties": _LINEAR_PIECE,
    "WheelProperties": ("torque", "decaytime", "maxradius", "minradius", "number", "price"),
    "MetalPlatformProperties": _LINEAR_PIECE,
    "CanvasTapeProperties": _LINEAR_PIECE,
    "RocketProperties": ("decaytime", "strength", "number", "price"),
    "FixedPointProperties": ("maxradius", "minradius", "number", "price"),
    "Ball": _CIRCLE,
    "ExitAreaCollection": (),
    "ExitArea": _CIRCLE,
    "FixedPointCollection": (),
    "FixedPoint": _CIRCLE,
    "ObstacleCollection": (),
    "Obstacle": ("startposx", "startposy", "endposx", "endposy", "maxlength", "minlength"),
    "TerrainCollection": (),
    "Terrain": ("material",),
    "ZoneCollection": (),
    "Zone": ("building",),
    "Vertex": ("posx", "posy"),
    "CheckpointCollection": (),
    "Checkpoint": _CIRCLE,
    "GivenPieceCollection": (),
    "GivenPiece": ("kind", "turn", "startposx", "startposy", "endposx", "endposy"),
    "Vehicle": ("kind", "heading", "mass", "force", "speed", "wagons", "maximpact"),
}
# Each child of a tag is listed with the field of the model that holds it.
CHILDREN: dict[str, dict[str, str]] = {
    "Stage": {
        "MassProperties": "mass_properties",
        "MetalBarProperties": "metal_bar_properties",
        "RopeProperties": "rope_properties",
        "WheelProperties": "wheel_properties",
        "MetalPlatformProperties": "metal_platform_properties",
        "CanvasTapeProperties": "canvas_tape_properties",
        "RocketProperties": "rocket_properties",
        "FixedPointProperties": "fixed_point_properties",
        "Ball": "elements.ball",
        "ExitAreaCollection": "elements.exit_areas",
        "FixedPointCollection": "elements.fixed_points",
        "ObstacleCollection": "elements.obstacles",
        "TerrainCollection": "elements.terrain",
        "ZoneCollection": "elements.zones",
        "CheckpointCollection": "elements.checkpoints",
        "GivenPieceCollection": "elements.given_pieces",
        "Vehicle": "vehicle",
    },
    "ExitAreaCollection": {"ExitArea": "items"},
    "FixedPointCollection": {"FixedPoint": "items"},
    "ObstacleCollection": {"Obstacle": "items"},
    "TerrainCollection": {"Terrain": "items"},
    "Terrain": {"Vertex": "vertices"},
    "ZoneCollection": {"Zone": "items"},
    "Zone": {"Vertex": "vertices"},
    "CheckpointCollection": {"Checkpoint": "items"},
    "GivenPieceCollection": {"GivenPiece": "items"},
}
_ONLY_IF_FILLED = (
    "TerrainCollection",
    "ZoneCollection",
    "CheckpointCollection",
    "GivenPieceCollection",
)
LEFT_OUT: dict[str, tuple[str, ...]] = {
    "Stage": (
        *("id", "name", "author", "hint", "hint2", "hint3", "idea", "story"),
        *("setting", "background", "image", "solution", "par"),
    ),
}


@once_for_each_stage
def fingerprint_of(stage: Stage) -> str:
    """Returns a hash, in 32 hexadecimal digits, of all that can alter a run or a score."""
    text = etree.tostring(_canonical_node("Stage", stage, 0), encoding="utf-8")
    return hashlib.sha256(b'<?xml version="1.0" ?>\n' + text + b"\n").hexdigest()[:32]


def _canonical_node(name: str, tag: Tag, depth: int) -> etree._Element:
    node = etree.Element(name)
    for attribute in ATTRIBUTES[name]:
        value = getattr(tag, attribute)
        if isinstance(value, str):
            node.set(attribute, str(value))
        elif value is not None:
            # Adding 0.0 makes 5 the same as 5.0, and -0.0 the same as 0.
            node.set(attribute, repr(value + 0.0).removesuffix(".0"))
    if name == "Stage":
        node.set("format", "1")  # It stays 1, whatever format the file has.
    for attribute, text in tag.unknown.attributes:
        node.set(attribute, text)
    node.extend([_canonical_node(*child, depth + 1) for child in _children(name, tag)])
    node.extend([etree.fromstring(f"<_>{text}</_>")[0] for text in tag.unknown.children])
    if len(node):
        node.text = "\n" + "    " * (depth + 1)
        for child in node:
            child.tail = node.text
        node[-1].tail = "\n" + "    " * depth
    return node


def _children(name: str, tag: Tag) -> Iterator[tuple[str, Tag]]:
    for child_name, field in CHILDREN.get(name, {}).items():
        value = attrgetter(field)(tag)
        if isinstance(value, tuple):
            yield from ((child_name, item) for item in value)
        elif value is not None and (child_name not in _ONLY_IF_FILLED or value.items):
            yield child_name, value
