"""Copies a stage that comes with Recreo, so that an author can edit it as their own."""

from dataclasses import replace
from typing import Any
from uuid import uuid4

from recreo.core.i18n import _
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.serialization.model.stage import FORMAT_2_TEXTS, FORMAT_3_TEXTS


def copy_of(model: Stage) -> Stage:
    """Returns a copy of the stage with a new id, and with its texts in the user's language."""
    texts: dict[str, Any] = {
        field: _(text)
        for field in ("hint", *FORMAT_2_TEXTS, *FORMAT_3_TEXTS)
        if (text := getattr(model, field))
    }
    name = _("Copia de {name}").format(name=_(str(model.name)))
    return replace(model, id=str(uuid4()), name=name, **texts)
