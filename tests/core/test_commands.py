"""Typer's own words reach the user in Spanish. This is what a new version of Typer must pass."""

from typing import Annotated

import pytest
import typer

from recreo.core.commands import command_group, run_commands


def sample_commands():
    app = command_group("Una muestra.")

    @app.command("sumar")
    def add(
        name: str,
        size: Annotated[int, typer.Option("--size")],
        share: Annotated[float, typer.Option("--share")] = 0.5,
        fast: Annotated[bool, typer.Option("--fast")] = False,
    ):
        pass

    @app.command("fallar")
    def fail():
        raise typer.BadParameter("no sirve")

    return app


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("--help", "Uso: muestra [OPCIONES] ORDEN [ARGUMENTOS]"),
        ("--help", "Opciones:"),
        ("--help", "Órdenes:"),
        ("--help", "Muestra esta ayuda."),
        ("sumar --help", "Argumentos:"),
        ("sumar --help", "[obligatorio]"),
        ("sumar --help", "[por defecto: 0.5]"),
        ("--", "Falta la orden"),
        ("sumr", "No existe la orden 'sumr'. ¿Quisiste decir 'sumar'?"),
        ("sumar a --siz 1", "No existe la opción: --siz (Opciones parecidas: --"),
        ("sumar --size 1", "Falta el argumento"),
        ("sumar a", "Falta la opción '--size'"),
        ("sumar a b --size 1", "Sobran argumentos (b)"),
        ("sumar a --size", "La opción '--size' necesita un valor"),
        ("sumar a --size 1 --fast=1", "La opción '--fast' no lleva valor"),
        ("sumar a --size x", "Valor no válido para '--size'"),
        ("sumar a --size x", "se esperaba un número válido."),
        ("sumar a --size 1 --share x", "se esperaba un número válido."),
        ("fallar", "Valor no válido: no sirve"),
    ],
)
def test_typers_words_are_translated(capsys, args, words):
    run_commands(sample_commands(), "muestra", args.split())
    assert words in " ".join("".join(capsys.readouterr()).split())
