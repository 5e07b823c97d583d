"""`recreo editor`: opens the editor of Máquinas' stages."""

from pathlib import Path

from recreo.cli.options import OPTIONAL_STAGE
from recreo.cli.parsing import command
from recreo.cli.windows import open_game
from recreo.core.i18n import _
from recreo.games import EDITOR


@command(_("Crea y edita escenarios de Máquinas."))
def edit(stage: Path | None = OPTIONAL_STAGE) -> int:
    return open_game(EDITOR, stage)
