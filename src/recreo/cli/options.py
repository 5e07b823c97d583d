"""Command-line arguments and options that several `recreo` commands share, such as `--json`."""

from pathlib import Path

from recreo.cli.parsing import argument, flag, option
from recreo.core.i18n import _

FILE = argument(_("ARCHIVO"), type=Path)
THEME = argument(_("TEMA"))
STAGE_HELP = _("Un .xml, un .zip o su carpeta.")
OPTIONAL_STAGE = argument(_("ESCENARIO"), STAGE_HELP, type=Path, nargs="?")

JSON = flag("--json", _("Responde con un objeto JSON."))
SEMICOLONS = flag("--semicolons", _("CSV para Excel en español: con «;» y coma decimal."))
ENCODING = option("--encoding", _("NOMBRE"), _("La de un archivo de texto: utf-8, cp1252, cp850…"))
PAPER = option("--paper", "a4|letter", type=str.lower, choices=("a4", "letter"), default="letter")
SCALE = option("--scale", "S", "0-5, 0-10, 0-20, 0-100, 1-7, 1-5, 1-10, 5-10, ad-c")
SEED = option("--seed", "N", _("Con el mismo número, el azar se repite igual."), type=int)
TERMINAL = flag("--terminal", _("Juega en la terminal."))
COMBATE_DB = option("--db", "URL", _("Otra base de datos, en vez de COMBATE_DB."))
DRY_RUN = flag("--dry-run", _("Muestra el resultado sin guardar nada."))

IMPORT_CHOICES = (
    option("--theme", _("TEMA"), _("Pone todas en este tema.")),
    option(
        "--word-column",
        "C",
        _("Su título, su número desde 1, all (un tema por columna) o cells (todas las casillas)."),
    ),
    option("--hint-column", "C", _("Igual; 0 si no hay pistas.")),
    option("--example-column", "C", _("La de las oraciones de ejemplo.")),
)
