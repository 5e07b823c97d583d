"""Where the `recreo` command starts: sets the language, and turns failures into exit statuses."""

import io
import os
import sys

from recreo.core.errors import RecreoError
from recreo.core.files import data_folder
from recreo.core.i18n import LANGUAGES, _, set_language
from recreo.core.settings import load_settings
from recreo.core.terminal import complain

INTERRUPTED = 130


def main() -> int:
    _prepare_streams()
    try:
        data_folder()  # The settings, the log and the backups below all need it.
    except RecreoError as error:
        complain(str(error))
        return 1
    args, language = _split_language(sys.argv[1:])
    if sys.platform == "win32" and args:
        from recreo.system.arguments import with_wildcards_expanded

        args = with_wildcards_expanded(args)
    if language not in LANGUAGES:
        message = _("No existe el idioma «{code}». Usa uno de estos: {codes}.")
        print(message.format(code=language, codes=", ".join(LANGUAGES)), file=sys.stderr)
        return 2
    set_language(language)
    try:
        from recreo import cli  # It translates its help as it loads.

        return cli.run(args)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # Whoever was reading, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        from recreo.core.log import explain

        complain(explain(error))
        return 1
    finally:
        from recreo.core.backups import back_up_at_exit

        back_up_at_exit()


def _prepare_streams() -> None:
    # Windows gives pipes and files its old code page, which lacks «✓» and most alphabets.
    # The Windows build's Python ignores PYTHONIOENCODING, with its other variables.
    is_chosen = "PYTHONIOENCODING" in os.environ and not sys.flags.ignore_environment
    wants_utf8 = sys.platform == "win32" and not is_chosen
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # An ASCII terminal gets "?" instead of a crash.
            stream.reconfigure(encoding="utf-8" if wants_utf8 else None, errors="replace")


def _split_language(args: list[str]) -> tuple[list[str], str]:
    """Takes --lang out before the rest is parsed, since the help is written in that language."""
    language = os.environ.get("RECREO_LANG") or load_settings().language
    rest = []
    remaining = iter(args)
    for arg in remaining:
        if arg == "--lang":
            language = next(remaining, "")
        elif arg.startswith("--lang="):
            language = arg.removeprefix("--lang=")
        else:
            rest.append(arg)
    return rest, language


if __name__ == "__main__":
    sys.exit(main())
