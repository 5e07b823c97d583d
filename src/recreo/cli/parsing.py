"""Declares commands, and runs them with what the user typed.

A command is a function. The default value of each parameter says how the user types it:

    commands = Group(_("Saluda."), default="hello")

    @commands.command("hello", _("Saluda a alguien."))
    def hello(
        name: str = argument(_("NOMBRE")),
        times: int = option("--times", "N", _("Cuántas veces."), type=int, default=1),
        loud: bool = flag("--loud", _("En mayúsculas.")),
    ) -> None: ...

Keywords such as `type`, `default`, `choices`, `nargs` and `required` are argparse's. Options that
the function takes together, as `**keywords`, follow the summary in the decorator. The function
returns the exit status, or None for 0.
"""

from argparse import SUPPRESS, ArgumentParser
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from typing import Any, NamedTuple, NoReturn

from recreo.cli.messages import translate, translate_argparse
from recreo.core.bulk import loading_for_good
from recreo.core.i18n import _
from recreo.core.terminal import complain
from recreo.games import load

WRONG_USAGE = 2
_HELP_FLAGS = ("-h", "--help")

Function = Callable[..., int | None]


class UsageError(Exception):
    """A mistake in what was typed. The user sees its message, and how to get the help."""


class Parameter(NamedTuple):
    """Something that may be typed after a command's name, as argparse's `add_argument` takes it."""

    name: str
    help: str
    settings: dict[str, Any]

    @property
    def is_option(self) -> bool:
        return self.name.startswith("-")

    def passed_as(self, name: str) -> "Parameter":
        """Returns a copy whose value goes to the function's parameter of that name."""
        if self.is_option:
            return self._replace(settings={**self.settings, "dest": name})
        return self._replace(name=name)


# These three return a Parameter. It is typed as Any, so that it can be the default of any type.


def argument(placeholder: str, help: str = "", **settings: Any) -> Any:
    """Declares a value that is known by its position. The help shows it as `placeholder`."""
    return Parameter("", help, {"metavar": placeholder, **settings})


def option(name: str, placeholder: str, help: str = "", **settings: Any) -> Any:
    """Declares a value that follows its name, as in `--seed 4`.

    If the user leaves it out, the function gets its `default`, or else None.
    """
    return Parameter(name, help, {"metavar": placeholder, **settings})


def flag(name: str, help: str) -> Any:
    """Declares a switch with no value, which is True if it was typed."""
    return Parameter(name, help, {"action": "store_true"})


class Command(NamedTuple):
    summary: str
    keyword_options: tuple[Parameter, ...]
    function: Function

    @property
    def parameters(self) -> list[Parameter]:
        # It does without `inspect`, whose import would delay the first window.
        declared = zip(
            self.function.__code__.co_varnames, self.function.__defaults__ or (), strict=False
        )
        return [*self.keyword_options, *(default.passed_as(name) for name, default in declared)]

    def run(self, name: str, args: list[str]) -> int:
        # After "--", even what starts with a dash is a plain value.
        end = args.index("--") if "--" in args else len(args)
        if any(arg in _HELP_FLAGS for arg in args[:end]):
            _Parser(self.parameters, prog=name, description=self.summary).print_help()
            return 0
        try:
            return self.function(**self._parse(args[:end], args[end + 1 :])) or 0
        except UsageError as error:
            return _refuse(name, str(error))

    def _parse(self, args: list[str], plain_values: list[str]) -> dict[str, Any]:
        """Returns the values that were typed, by the names of the function's parameters.

        It reads the options first, so that they may stand anywhere among the arguments. argparse's
        `parse_intermixed_args` does the same, but mishandles "--" in Python 3.11.
        """
        options = [parameter for parameter in self.parameters if parameter.is_option]
        arguments = [parameter for parameter in self.parameters if not parameter.is_option]
        values, rest = _Parser(options).parse_known_args(args)
        for arg in filter(_looks_like_option, rest):
            known = [parameter.name for parameter in options if parameter.help != SUPPRESS]
            raise UsageError(_no_such(arg.partition("=")[0], known))
        if plain_values:
            rest += ["--", *plain_values]
        return vars(_Parser(arguments).parse_args(rest, values))


def command(summary: str) -> Callable[[Function], Command]:
    """Declares a command that stands alone, such as `recreo doctor`."""
    return lambda function: Command(summary, (), function)


class Unloaded(NamedTuple):
    """A command or a group whose module is imported only when it is run."""

    summary: str
    location: str

    def run(self, name: str, args: list[str]) -> int:
        with loading_for_good():
            loaded: Runnable = load(self.location)
        return loaded.run(name, args)


class Group:
    """Commands that follow the same word, as `join` and `leave` follow `recreo class`.

    If the user names none of them, it runs the command called `default`, or else shows the help.
    """

    def __init__(self, summary: str, default: str = "") -> None:
        self.summary = summary
        self.members: dict[str, Runnable] = {}
        self._default = default

    def add(self, name: str, member: "Runnable") -> None:
        self.members[name] = member

    def command(self, name: str, summary: str, *options: Parameter) -> Callable[[Function], None]:
        return lambda function: self.add(name, Command(summary, options, function))

    def add_unloaded(self, name: str, location: str, summary: str) -> None:
        """Adds a subcommand whose module is imported only when it is run.

        `location` names the command or group in the recreo package, as "cli.pin:reset_pin" does.
        """
        self.add(name, Unloaded(summary, location))

    def run(self, name: str, args: list[str]) -> int:
        first = args[0] if args else ""
        if first in self.members:
            return self.members[first].run(f"{name} {first}", args[1:])
        if self._default and first not in _HELP_FLAGS:
            return self.run(name, [self._default, *args])
        if not args or first in _HELP_FLAGS:
            self._print_help(name)
            return 0
        return _refuse(name, _no_such(first, self.members))

    def _print_help(self, name: str) -> None:
        usage = " ".join((name, _("[OPCIONES]"), _("ORDEN [ARGUMENTOS]")))
        parser = _Parser([], prog=name, usage=usage, description=self.summary)
        section = parser.add_argument_group(translate("Commands"))
        for word, member in self.members.items():
            section.add_argument("command", metavar=word, help=_escaped(member.summary))
        parser.print_help()


# A name on the command line leads to one of these. Each has a `summary` for the help, and a method
# `run(name, args)` that returns the exit status. `name` is the words before `args`: "recreo class".
Runnable = Command | Group | Unloaded


class _Parser(ArgumentParser):
    """An argparse parser that speaks the user's language, and raises where it would exit."""

    def __init__(self, parameters: Iterable[Parameter], **settings: Any) -> None:
        translate_argparse()
        super().__init__(allow_abbrev=False, **settings)
        for name, help, details in parameters:
            text = _escaped(help)
            if details.get("default") not in (None, ""):
                text = f"{text} {translate('[default: %(default)s]')}"
            self.add_argument(name, help=text, **details)

    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def _escaped(help: str) -> str:
    return help.replace("%", "%%")


def _looks_like_option(arg: str) -> bool:
    return arg.startswith("-") and arg != "-"


def _no_such(typed: str, known: Iterable[str]) -> str:
    """Returns the error for an unknown option or command, with the closest known one as a hint."""
    message = "No such option: %s." if _looks_like_option(typed) else "No such command: %s."
    hints = [translate("Did you mean %s?") % name for name in get_close_matches(typed, known, n=1)]
    return " ".join([translate(message) % typed, *hints])


def _refuse(name: str, message: str) -> int:
    complain(message)
    complain(_("Escribe «{command} --help» para ver la ayuda.").format(command=name))
    return WRONG_USAGE
