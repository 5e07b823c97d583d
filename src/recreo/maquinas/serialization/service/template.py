"""What a new stage starts with."""

from uuid import uuid4

from recreo.maquinas.serialization.model import Kind, Stage

_PIECES = {
    Kind.BAR: {"number": 12, "price": 20, "minlength": 20, "maxlength": 200},
    Kind.PLATFORM: {"number": 6, "price": 50, "minlength": 20, "maxlength": 250},
    Kind.ROPE: {"number": 6, "price": 10, "minlength": 20, "maxlength": 400},
    Kind.TAPE: {"number": 2, "price": 40, "minlength": 40, "maxlength": 300},
    Kind.MASS: {"number": 2, "price": 30, "minradius": 10, "maxradius": 40},
    Kind.WHEEL: {"number": 2, "price": 100, "minradius": 15, "maxradius": 60},
    Kind.ROCKET: {"number": 1, "price": 150},
    Kind.FIXED_POINT: {"number": 0, "price": 120, "minradius": 8, "maxradius": 15},
}


def new_stage() -> Stage:
    stage = Stage(id=str(uuid4()), width=1000, height=600)
    for kind, values in _PIECES.items():
        stage = stage.with_properties(kind, **values)
    return stage
