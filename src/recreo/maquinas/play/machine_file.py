"""Reads and writes a machine as JSON."""

import json
import math
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from recreo.core.errors import RecreoError, newer_format, opening
from recreo.core.files import read_limited
from recreo.core.i18n import _
from recreo.maquinas.geometry import Point
from recreo.maquinas.machine import Machine
from recreo.maquinas.piece import AIMED, LINEAR, ROUND, Piece
from recreo.maquinas.serialization.model import Kind, Stage
from recreo.maquinas.serialization.model.stage import MAX_SOLUTION_SIZE

FORMAT = 1
MAX_SUBMITTED_SIZE = 512 * 1024  # This limit is on a machine that is entered for a ranking.
MAX_PIECES = 2000
_LARGEST_NUMBER = 1e7


def read_machine(path: Path) -> Machine:
    return decode_machine(read_limited(path, MAX_SOLUTION_SIZE), str(path))


def decode_machine(data: bytes, source: str) -> Machine:
    with opening(source):
        return _machine(_parsed(data))


def solution_of(stage: Stage) -> Machine | None:
    """Returns the stage's stored solution, or None if it is missing or damaged."""
    try:
        return None if stage.solution is None else decode_machine(stage.solution, "")
    except RecreoError:
        return None


def encode_machine(machine: Machine) -> bytes:
    lines = ",".join(f"\n  {json.dumps(_entry(piece))}" for piece in machine)
    return f'{{"format": {FORMAT}, "pieces": [{lines}\n]}}\n'.encode()


def _entry(piece: Piece) -> dict[str, object]:
    if piece.kind in LINEAR:
        return {"kind": piece.kind, "from": piece.at, "to": piece.to}
    entry: dict[str, object] = {"kind": piece.kind, "at": piece.at}
    if piece.kind in ROUND:
        entry["radius"] = piece.radius
    if piece.kind in AIMED:
        entry["angle"] = piece.angle
    if piece.kind is Kind.WHEEL:
        entry["clockwise"] = piece.clockwise
    return entry


def _parsed(data: bytes) -> Any:
    try:
        return json.loads(data.decode(json.detect_encoding(data), "replace"), parse_int=float)
    except (json.JSONDecodeError, RecursionError) as error:
        line = error.lineno if isinstance(error, json.JSONDecodeError) else 1
        raise RecreoError(_("Línea {line}: el JSON está mal formado.").format(line=line)) from error


def _machine(content: Any) -> Machine:
    version = content.get("format", FORMAT) if isinstance(content, dict) else FORMAT
    if isinstance(version, float) and version > FORMAT:
        raise newer_format()
    if version != FORMAT:
        raise RecreoError(_("«format» debe ser {version}.").format(version=FORMAT))
    if not isinstance(content, dict) or not isinstance(content.get("pieces"), list):
        raise RecreoError(_("Falta la lista de piezas, «pieces»."))
    if len(content["pieces"]) > MAX_PIECES:
        raise RecreoError(too_many_pieces())
    pieces = []
    for number, entry in enumerate(content["pieces"], 1):
        try:
            pieces.append(_piece(entry))
        except RecreoError as error:
            message = _("Pieza {number}: {cause}.").format(number=number, cause=error)
            raise RecreoError(message) from error
    return tuple(pieces)


def too_many_pieces() -> str:
    return _("Una máquina puede tener hasta {limit} piezas.").format(limit=MAX_PIECES)


def _piece(entry: Any) -> Piece:
    name = entry.get("kind") if isinstance(entry, dict) else None
    if name not in list(Kind):
        message = _("«kind» es «{value}», y debe ser uno de estos: {kinds}")
        raise RecreoError(message.format(value=str(name)[:40], kinds=", ".join(Kind)))
    kind = Kind(name)
    for key in entry:
        if close := get_close_matches(key, {"angle", "clockwise"}.difference(entry), cutoff=0.75):
            raise RecreoError(
                _("«{key}» parece una errata de «{meant}»").format(key=key, meant=close[0])
            )
    if kind in LINEAR:
        return Piece(kind, _point(entry, "from"), _point(entry, "to"))
    clockwise = entry.get("clockwise", True) if kind is Kind.WHEEL else True
    if not isinstance(clockwise, bool):
        raise RecreoError(_("«clockwise» debe ser true o false"))
    return Piece(
        kind,
        _point(entry, "at"),
        radius=_number(entry.get("radius"), "radius") if kind in ROUND else 0,
        angle=_number(entry.get("angle", 0.0), "angle") if kind in AIMED else 0,
        clockwise=clockwise,
    )


def _point(entry: dict[str, Any], key: str) -> Point:
    pair = entry.get(key)
    if not isinstance(pair, list) or len(pair) != 2:
        raise RecreoError(_("«{key}» debe ser un punto, como [100, 200]").format(key=key))
    return Point(_number(pair[0], key), _number(pair[1], key))


def _number(value: Any, key: str) -> float:
    if not isinstance(value, float) or math.isnan(value) or abs(value) > _LARGEST_NUMBER:
        message = _("«{key}» debe llevar números finitos, de hasta 10 000 000")
        raise RecreoError(message.format(key=key))
    return value
