import json
import threading
from datetime import datetime
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recreo.combate import (
    ArgumentNullException,
    BusinessException,
    Combate,
    ExtensionRandom,
    Guerrero,
    Hechicero,
    IJugador,
    LadosMoneda,
    Logger,
    Personaje,
)

fighters = st.tuples(st.sampled_from([Guerrero, Hechicero]), st.integers(1, 100))


def no_pause(seconds):
    pass


# The three tests that part IV requires.


@pytest.mark.parametrize("nivel", [0, -1, 101, 1.5, "3", None, True])
def test_an_invalid_level_raises_business_exception(nivel):
    with pytest.raises(BusinessException, match="entre 1 y 100"):
        Guerrero(1, "Ana", nivel)


def test_life_stops_at_zero():
    hechicero = Hechicero(1, "Ana")
    hechicero.recibir_ataque(1_000_000)
    assert hechicero.puntos_de_vida == 0


@pytest.mark.parametrize(
    ("kind", "nivel", "defensa", "poder"),
    [
        (Guerrero, 1, 110, 100),
        (Hechicero, 1, 100, 110),
        (Guerrero, 7, 770, 700),
        (Hechicero, 100, 10_000, 11_000),
    ],
)
def test_each_class_starts_with_its_defence_and_power(kind, nivel, defensa, poder):
    personaje = kind(1, "Ana", nivel)
    personaje.aplicar_beneficios_de_clase()
    assert (personaje.puntos_de_defensa, personaje.puntos_de_poder) == (defensa, poder)
    assert personaje.puntos_de_vida == 500 * nivel


@pytest.mark.parametrize("nombre", [None, "", " \t"])
def test_a_blank_name_is_refused(nombre):
    with pytest.raises(ArgumentNullException):
        Guerrero(1, nombre)


def test_name_title_equality_and_access():
    ana = Guerrero(1, "  Ana ")
    assert (str(ana), ana.nivel, isinstance(ana, IJugador)) == ("Ana", 1, True)
    ana.titulo = "la Audaz"
    assert str(ana) == "Ana, la Audaz"
    assert {ana, Hechicero(1, "Otro"), Guerrero(2, "Ana")} == {Guerrero(1, "x"), Guerrero(2, "y")}
    with pytest.raises(AttributeError):
        ana.titulo  # noqa: B018
    with pytest.raises(AttributeError):
        ana.puntos_de_vida = 9


def test_personaje_is_abstract_and_combate_is_sealed():
    with pytest.raises(TypeError):
        Personaje(1, "Ana")
    with pytest.raises(TypeError):
        type("Revancha", (Combate,), {})


def test_the_inner_exception_is_the_cause():
    inner = KeyError()
    assert BusinessException("x", inner).__cause__ is inner


def test_attacks_cover_10_to_100_percent_after_a_pause_of_1_to_5_seconds():
    pauses = []
    ana = Guerrero(1, "Ana", random=Random(1), pause=pauses.append)
    assert {ana.atacar() for _attack in range(2000)} == set(range(10, 101))
    assert 1 <= min(pauses) < 1.1
    assert 4.9 < max(pauses) <= 5


def test_the_coin_picks_the_first_attacker_only_between_equals():
    ana, bea, mayor = Guerrero(1, "Ana"), Guerrero(2, "Bea"), Guerrero(3, "Mayor", 2)
    sides = set()
    for seed in range(20):
        side = ExtensionRandom(seed).tirar_una_moneda()
        sides.add(side.value)
        first = Combate(ana, bea, random=ExtensionRandom(seed)).atacante
        assert first is (ana if side is LadosMoneda.CARA else bea)
        assert Combate(mayor, ana, random=Random(seed)).atacante is ana
    assert sides == {1, 2}


@given(fighters, fighters, st.integers())
def test_a_fight_alternates_never_heals_and_ends_with_one_standing(first, second, seed):
    random = ExtensionRandom(seed)
    pair = [
        kind(id, f"P{id}", nivel, random=random, pause=no_pause)
        for id, (kind, nivel) in enumerate([first, second])
    ]
    combate = Combate(*pair, random=random)
    events = []
    combate.ronda_iniciada.connect(lambda *players: events.append(players))
    combate.combate_finalizado.connect(events.append)
    for each in pair:
        each.ataque_lanzado.connect(lambda *attack: events.append(attack))
        each.ataque_recibido.connect(
            lambda who, points: events.append((who, points, who.puntos_de_vida))
        )
    life = {each: each.puntos_de_vida for each in pair}
    attacker, defender = combate.atacante, combate.atacado

    resultado = combate.combatir()

    winner = events.pop()
    for start, (thrower, attack), (receiver, damage, left) in zip(*[iter(events)] * 3, strict=True):
        assert start == (thrower, receiver) == (attacker, defender)
        assert min(life.values()) > 0
        assert attacker.puntos_de_poder // 10 <= attack <= attacker.puntos_de_poder
        assert max(0, attack - defender.puntos_de_defensa) <= damage
        assert damage <= max(0, attack - defender.puntos_de_defensa // 10)
        assert left == max(0, life[defender] - damage)
        life[defender] = left
        attacker, defender = defender, attacker
    assert (winner, life[attacker]) == (defender, 0)
    assert (resultado.ganador, resultado.perdedor) == (str(defender), str(attacker))


class Dummy:
    def __init__(self, nivel):
        self.nivel = nivel
        self.puntos_de_vida = 1
        self.thread = None

    def atacar(self):
        self.thread = threading.current_thread()
        return 1

    def recibir_ataque(self, puntos):
        self.puntos_de_vida -= puntos

    def __str__(self):
        return f"<Ñ&{self.nivel}>"


def test_any_ijugador_fights_on_a_second_thread_and_each_fight_gets_a_file(home):
    for _fight in range(2):
        weak = Dummy(1)
        assert Combate(Dummy(2), weak).iniciar_combate().result(10).ganador == "<Ñ&1>"
        assert weak.thread is not threading.current_thread()
    files = list((home / "combates").iterdir())
    saved = json.loads(files[0].read_bytes())
    assert (len(files), saved["Ganador"], saved["Perdedor"]) == (2, "<Ñ&1>", "<Ñ&2>")
    assert datetime.fromisoformat(saved["Fecha"]).utcoffset() is not None


def test_a_path_ending_in_xml_gets_xml(tmp_path):
    Combate(Dummy(1), Dummy(2), result_path=tmp_path / "r.XML").combatir()
    assert ElementTree.parse(tmp_path / "r.XML").findtext("Ganador") == "<Ñ&1>"


def test_the_future_carries_the_exception_and_no_result_is_saved(home):
    combate = Combate(Dummy(1), Dummy(2))
    combate.ronda_iniciada.connect(lambda *players: 1 / 0)
    assert isinstance(combate.iniciar_combate().exception(10), ZeroDivisionError)
    assert not home.exists()


def test_a_disconnected_handler_hears_no_more():
    ana, heard = Guerrero(1, "Ana", pause=no_pause), {}
    ana.ataque_lanzado.connect(heard.__setitem__)
    first = ana.atacar()
    ana.ataque_lanzado.disconnect(heard.__setitem__)
    assert heard.pop(ana) == first
    ana.atacar()
    assert not heard


def test_the_logger_appends(tmp_path):
    for text in ("uno", "ñ"):
        Logger(tmp_path / "log.txt").guardar_log(text)
    assert (tmp_path / "log.txt").read_text(encoding="utf-8") == "uno\nñ\n"
