"""An error or a warning that validation finds in a stage, to be shown to its author."""

from dataclasses import dataclass

from recreo.maquinas.piece import Kind
from recreo.maquinas.serialization.model.container import ElementRef
from recreo.maquinas.serialization.model.vehicle import Vehicle

Culprit = ElementRef | Kind | type[Vehicle]

MOST_ERRORS_LISTED = 8


@dataclass(frozen=True)
class Problem:
    """An error, which makes a stage invalid, or a warning about it.

    `culprit` is the element, the kind of piece or the vehicle that causes it.
    """

    text: str
    is_error: bool = False
    culprit: Culprit | None = None
    attribute: str | None = None  # Changing this attribute of the culprit would mend it.
