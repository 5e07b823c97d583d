"""How commands are parsed, and argparse's words, which each new Python must keep translatable."""

from inspect import signature
from itertools import product

import pytest

from recreo.cli.index import commands
from recreo.cli.parsing import Group, Unloaded, UsageError, argument, flag, option
from recreo.core.i18n import set_language
from recreo.games import load
from recreo.importing.column_choice import Choices


def sample_commands(default=""):
    group = Group("Una muestra.", default)

    @group.command("sumar", "Suma.")
    def add(
        name=argument("NOMBRE"),
        other=argument("OTRO", nargs="?"),
        size=option("--size", "N", type=int, required=True),
        share=option("--share", "X", "Hasta el 100 %.", type=float, default=0.5),
        kind=option("--kind", "a|b", choices=("a", "b")),
        fast=flag("--fast", "Sin pausas."),
    ):
        print(name, other, size, fast)

    @group.command("fallar", "Falla.")
    def fail():
        raise UsageError("No sirve.")

    return group


@pytest.mark.parametrize(
    ("args", "spanish", "english"),
    [
        ("--help", "Uso: muestra [OPCIONES] ORDEN [ARGUMENTOS]", "Usage: muestra [OPTIONS]"),
        ("--help", "Opciones:", "Options:"),
        ("--help", "Órdenes: sumar Suma.", "Commands: sumar"),
        ("", "Muestra esta ayuda.", "Shows this help."),
        ("sumar --help", "Argumentos:", "Arguments:"),
        ("sumar --help", "[-h] --size N [--share X]", "[-h] --size N [--share X]"),
        ("sumar a -h", "Hasta el 100 %. [por defecto: 0.5]", "[default: 0.5]"),
    ],
)
def test_the_help_is_translated(capsys, args, spanish, english):
    for language, words in (("es", spanish), ("en", english)):
        set_language(language)
        assert sample_commands().run("muestra", args.split()) == 0
        assert words in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize(
    ("args", "spanish", "english"),
    [
        ("sumr", "No existe la orden «sumr». ¿Quisiste decir «sumar»?", "Did you mean sumar?"),
        ("--nada", "No existe la opción «--nada».", "No such option"),
        ("sumar a --size 1 --fas", "«--fas». ¿Quisiste decir «--fast»?", "No such option: --fas."),
        ("sumar --size 1", "Faltan argumentos: NOMBRE", "Missing arguments: NOMBRE"),
        ("sumar a", "Faltan argumentos: --size", "Missing arguments: --size"),
        ("sumar a b c --size 1", "Sobran argumentos: c", "Too many arguments: c"),
        ("sumar a --size", "Revisa --size: necesita un valor.", "Check --size: it needs a value."),
        ("sumar a --size 1 --fast=1", "Revisa --fast: no lleva valor", "it takes no value"),
        ("sumar a --size x", "--size: se esperaba un número válido", "expected a valid number"),
        ("sumar a --size 1 --share x", "se esperaba un número válido", "expected a valid number"),
        ("sumar a --size 1 --kind c", "'c' no sirve; elige entre", "choose from"),
        ("fallar", "No sirve.\nEscribe «muestra fallar --help»", "Type “muestra fallar --help”"),
    ],
)
def test_wrong_usage_is_explained(capsys, args, spanish, english):
    for language, words in (("es", spanish), ("en", english)):
        set_language(language)
        assert sample_commands().run("muestra", args.split()) == 2
        printed = capsys.readouterr()
        assert words in printed.err
        assert printed.out == ""


@pytest.mark.parametrize(
    ("args", "printed"),
    [
        ("sumar --size 1 --fast a b", "a b 1 True"),
        ("sumar a --size 1 b --fast", "a b 1 True"),
        ("sumar a b --size=-1", "a b -1 False"),
        ("sumar --size -1 -- -a --help", "-a --help -1 False"),
        ("--size 1 a", "a None 1 False"),
    ],
)
def test_options_stand_anywhere_and_a_default_command_needs_no_name(capsys, args, printed):
    assert sample_commands(default="sumar").run("muestra", args.split()) == 0
    assert capsys.readouterr().out == f"{printed}\n"


def every_command(name, member):
    if isinstance(member, Unloaded):
        yield from every_command(name, load(member.location))
    elif isinstance(member, Group):
        for word, inner in member.members.items():
            yield from every_command(f"{name} {word}", inner)
    else:
        yield name, member


def test_every_command_has_help_and_takes_what_it_declares():
    for name, command in every_command("recreo", commands):
        assert command.run(name, ["--help"]) == 0
        declared = {
            parameter.settings.get("dest", parameter.name.lstrip("-").replace("-", "_"))
            for parameter in command.parameters
        }
        taken = set(signature(command.function).parameters)
        if "choices" in taken:  # An import passes these on together.
            taken = taken - {"choices"} | set(Choices._fields) - {"only_words"}
        if "by_side" in taken:  # A duel's odds take each of these for both sides.
            own = product(("die", "life", "armour", "thorns"), "ab")
            taken = taken - {"by_side"} | set(map("_".join, own))
        assert declared == taken, name
