import json
import threading
from datetime import UTC, datetime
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
    PersonajeDAO,
    ResultadoCombate,
)
from tests.support.limits import HANG_SECONDS

fighters = st.tuples(st.sampled_from([Guerrero, Hechicero]), st.integers(1, 100))


def no_pause(seconds):
    pass


# Part IV of the requirements asks for the next three tests.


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
    assert personaje.puntos_de_defensa == defensa
    assert personaje.puntos_de_poder == poder
    assert personaje.puntos_de_vida == 500 * nivel


@pytest.mark.parametrize("nombre", [None, "", " \t"])
def test_a_blank_name_is_refused(nombre):
    with pytest.raises(ArgumentNullException):
        Guerrero(1, nombre)


def test_a_name_loses_its_outer_spaces():
    assert str(Guerrero(1, "  Ana ")) == "Ana"


def test_the_level_is_1_by_default():
    assert Guerrero(1, "Ana").nivel == 1


def test_a_personaje_is_an_ijugador():
    assert isinstance(Guerrero(1, "Ana"), IJugador)


@pytest.mark.parametrize(
    ("titulo", "shown"), [("la Audaz", "Ana, la Audaz"), ("  ", "Ana"), (None, "Ana")]
)
def test_a_title_follows_the_name_unless_it_is_blank(titulo, shown):
    ana = Guerrero(1, "Ana")
    ana.titulo = titulo
    assert str(ana) == shown


def test_the_title_is_write_only():
    with pytest.raises(AttributeError):
        Guerrero(1, "Ana").titulo  # noqa: B018


def test_life_is_read_only():
    with pytest.raises(AttributeError):
        Guerrero(1, "Ana").puntos_de_vida = 9


def test_personajes_are_equal_by_id_alone():
    personajes = {Guerrero(1, "Ana"), Hechicero(1, "Otro"), Guerrero(2, "Ana")}
    assert personajes == {Guerrero(1, "x"), Guerrero(2, "y")}


def test_personaje_is_abstract():
    with pytest.raises(TypeError):
        Personaje(1, "Ana")


def test_a_subclass_must_define_its_bonus():
    with pytest.raises(TypeError, match="aplicar_beneficios_de_clase"):
        type("Arquero", (Personaje,), {})(1, "Ana")


def test_the_dao_is_static():
    with pytest.raises(TypeError, match="static"):
        PersonajeDAO()


def test_all_personajes_share_the_classs_generator(monkeypatch):
    def attacks(**options):
        return [Guerrero(id, "Ana", pause=no_pause, **options).atacar() for id in range(20)]

    monkeypatch.setattr(Personaje, "random", Random(1))
    assert attacks() == attacks(random=Random(1))


def test_all_fights_share_the_classs_generator(monkeypatch):
    def starters(**options):
        pair = Guerrero(1, "Ana"), Guerrero(2, "Bea")
        return [Combate(*pair, **options).atacante for _fight in range(20)]

    monkeypatch.setattr(Combate, "random", ExtensionRandom(1))
    assert starters() == starters(random=ExtensionRandom(1))


def test_combate_is_sealed():
    with pytest.raises(TypeError):
        type("Revancha", (Combate,), {})


def test_a_fight_needs_two_players():
    with pytest.raises(BusinessException, match="dos personajes"):
        Combate(Guerrero(1, "Ana"), None)


def test_the_inner_exception_is_the_cause():
    inner = KeyError()
    assert BusinessException("x", inner).__cause__ is inner


def test_attacks_cover_10_to_100_percent_of_the_power():
    ana = Guerrero(1, "Ana", random=Random(1), pause=no_pause)
    assert {ana.atacar() for _attack in range(2000)} == set(range(10, 101))


def test_blocks_cover_10_to_100_percent_of_the_defence():
    ana, damages = Hechicero(1, "Ana", random=Random(1)), set()
    ana.ataque_recibido.connect(lambda _who, damage: damages.add(damage))
    for _attack in range(2000):
        ana.recibir_ataque(200)
    assert {200 - damage for damage in damages} == set(range(10, 101))


def test_an_attack_follows_a_pause_of_1_to_5_seconds():
    pauses = []
    ana = Guerrero(1, "Ana", random=Random(1), pause=pauses.append)
    for _attack in range(2000):
        ana.atacar()
    assert 1 <= min(pauses) < 1.1
    assert 4.9 < max(pauses) <= 5


def test_the_lower_level_attacks_first():
    ana, mayor = Guerrero(1, "Ana"), Guerrero(3, "Mayor", 2)
    for seed in range(20):
        assert Combate(mayor, ana, random=Random(seed)).atacante is ana


def test_the_coin_picks_the_first_attacker_between_equals():
    ana, bea = Guerrero(1, "Ana"), Guerrero(2, "Bea")
    sides = set()
    for seed in range(20):
        side = ExtensionRandom(seed).tirar_una_moneda()
        sides.add(side.value)
        first = Combate(ana, bea, random=ExtensionRandom(seed)).atacante
        assert first is (ana if side is LadosMoneda.CARA else bea)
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
    rounds = zip(events[0::3], events[1::3], events[2::3], strict=True)
    for start, (thrower, attack), (receiver, damage, left) in rounds:
        assert start == (thrower, receiver) == (attacker, defender)
        assert min(life.values()) > 0
        assert attacker.puntos_de_poder // 10 <= attack <= attacker.puntos_de_poder
        assert max(0, attack - defender.puntos_de_defensa) <= damage
        assert damage <= max(0, attack - defender.puntos_de_defensa // 10)
        assert left == max(0, life[defender] - damage)
        life[defender] = left
        attacker, defender = defender, attacker
    assert winner == defender
    assert life[attacker] == 0
    assert resultado.ganador == str(defender)
    assert resultado.perdedor == str(attacker)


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


def test_any_ijugador_fights_on_a_second_thread():
    weak = Dummy(1)
    assert Combate(Dummy(2), weak).iniciar_combate().result(HANG_SECONDS).ganador == "<Ñ&1>"
    assert weak.thread is not threading.current_thread()


def test_each_fight_gets_a_file_of_its_own(home):
    for _fight in range(2):
        Combate(Dummy(2), Dummy(1)).combatir()
    assert len(list((home / "combates").iterdir())) == 2


def test_a_result_holds_the_winner_the_loser_and_the_time(tmp_path):
    Combate(Dummy(2), Dummy(1), result_path=tmp_path / "r.json").combatir()
    saved = json.loads((tmp_path / "r.json").read_bytes())
    assert saved["Ganador"] == "<Ñ&1>"
    assert saved["Perdedor"] == "<Ñ&2>"
    assert datetime.fromisoformat(saved["Fecha"]).utcoffset() is not None


def test_a_result_is_dated_when_the_fight_ends():
    combate, ended = Combate(Dummy(2), Dummy(1)), []
    combate.combate_finalizado.connect(lambda _winner: ended.append(datetime.now(UTC)))
    resultado = combate.combatir()
    assert ended[0] <= resultado.fecha <= datetime.now(UTC)


def test_a_path_ending_in_xml_gets_xml(tmp_path):
    Combate(Dummy(1), Dummy(2), result_path=tmp_path / "r.XML").combatir()
    assert ElementTree.parse(tmp_path / "r.XML").findtext("Ganador") == "<Ñ&1>"


def test_control_characters_in_a_name_do_not_spoil_the_xml(tmp_path):
    saved = ElementTree.parse(ResultadoCombate("A\x07", "B\x00").guardar(tmp_path / "r.xml"))
    assert saved.findtext("Ganador") == "A\ufffd"
    assert saved.findtext("Perdedor") == "B\ufffd"


def test_the_future_carries_the_exception_and_no_result_is_saved(home):
    combate = Combate(Dummy(1), Dummy(2))
    combate.ronda_iniciada.connect(lambda *players: 1 / 0)
    assert isinstance(combate.iniciar_combate().exception(HANG_SECONDS), ZeroDivisionError)
    assert not home.exists()


def test_a_disconnected_handler_hears_no_more():
    ana, heard = Guerrero(1, "Ana", pause=no_pause), {}
    ana.ataque_lanzado.connect(heard.__setitem__)
    first = ana.atacar()
    ana.ataque_lanzado.disconnect(heard.__setitem__)
    assert heard.pop(ana) == first
    ana.atacar()
    assert not heard


def test_a_handler_that_disconnects_itself_does_not_skip_the_next():
    ana, heard = Guerrero(1, "Ana", pause=no_pause), []

    def once(*_attack):
        ana.ataque_lanzado.disconnect(once)

    ana.ataque_lanzado.connect(once)
    ana.ataque_lanzado.connect(lambda _who, points: heard.append(points))
    points = ana.atacar()
    assert heard == [points]


def test_the_logger_appends(tmp_path):
    for text in ("uno", "ñ"):
        Logger(tmp_path / "log.txt").guardar_log(text)
    assert (tmp_path / "log.txt").read_text(encoding="utf-8") == "uno\nñ\n"
