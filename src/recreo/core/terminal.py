"""Prints messages and asks questions in the terminal.

Users' text is never interpreted as markup or as control codes.
"""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from recreo.core.i18n import _
from recreo.core.text import fold, printable

if sys.platform == "win32":
    from recreo.core import windows


def say(text: str = "", style: str = "", *, end: str = "\n") -> None:
    from rich.console import Console

    Console(highlight=False).out(printable(text), style=style, end=end)


def complain(text: str) -> None:
    if sys.platform == "win32" and sys.stderr is None:  # It was started with a double click.
        windows.show_message(printable(text))
    else:
        print(printable(text), file=sys.stderr)


def print_json(content: dict[str, object]) -> None:
    print(json.dumps(content, indent=2))  # It is ASCII, which survives any terminal's encoding.


def ask(question: str) -> str:
    """Prints a question and returns the line that the user types.

    Raises EOFError if the input ends.
    """
    say(question, "bold", end=" ")
    return input().strip()


def ask_secret(prompt: str) -> str:
    """Reads a password or token from the terminal without showing it, or from standard input.

    A secret is never an argument, since the shell's history and the list of processes would show
    it.
    """
    from getpass import getpass

    return getpass(prompt) if sys.stdin.isatty() else sys.stdin.readline()


def ask_yes_no(question: str) -> bool:
    while True:
        answer = fold(ask(_("{question} [S/n]").format(question=question)))
        if answer in ("", "s", "si", "y", "yes"):
            return True
        if answer in ("n", "no"):
            return False
        say(_("Responde «s» o «n»."), "yellow")


def ask_choice(question: str, options: Sequence[str], default: int | None = None) -> int:
    """Prints numbered options, and returns the index of the one that the user picks by number or
    name.
    """
    answers = {fold(option): index for index, option in enumerate(options)}
    for index, option in enumerate(options):
        say(f"  {index + 1}. {option}")
        answers[str(index + 1)] = index
    if default is not None:
        answers[""] = default
        question = f"{question} [{default + 1}]"
    while (answer := fold(ask(question))) not in answers:
        say(_("Escribe un número del 1 al {last}.").format(last=len(options)), "yellow")
    return answers[answer]


@contextmanager
def progress_bar(text: str) -> Iterator[Callable[[float], None]]:
    """Shows a progress bar during the block, and yields a function that sets it, from 0 to 1.

    The bar is drawn on standard error, and only if that is a terminal.
    """
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task(text, total=1)
        yield lambda share: progress.update(task, completed=share)
