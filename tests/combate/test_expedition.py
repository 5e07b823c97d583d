from datetime import date
from random import Random

import pytest

from recreo.combate.duel.best_play import best_play_for
from recreo.combate.duel.rules import FAIL, Kind, Position, Side, can_end
from recreo.combate.expedition.foes import BOSSES, FOES
from recreo.combate.expedition.gear import CHARMS, DICE
from recreo.combate.expedition.judging import judge
from recreo.combate.expedition.pairing import Load, sides_for
from recreo.combate.expedition.question import draw_question
from recreo.combate.expedition.record import past_expeditions
from recreo.combate.expedition.route import route_of
from recreo.combate.expedition.session import Expedition
from recreo.combate.expedition.trail import Phase, Trail
from recreo.combate.report import build_report
from recreo.combate.standing import standing_of
from recreo.combate.tables import EXPEDITIONS
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.icon_font import icon_character
from recreo.core.replicated_table import rows_of
from recreo.pupils.players import Players
from recreo.replication.exporting import export_progress
from recreo.replication.merging import merge_files
from tests.support.command import recreo
from tests.support.duelling import begin_expedition, play_expedition
from tests.support.expedition_tour import WON_SEED, publish_one_question

G, H = Kind
EVERYBODY = (*FOES, *BOSSES)


def sara():
    return Players(Database()).find_or_add("Sara")


def at_first_prize(trail):
    return trail.phase is Phase.PICKING


def test_every_die_has_four_to_twelve_faces_in_order_and_every_pairing_can_end():
    for die in DICE:
        assert 4 <= len(die.faces) <= 12
        assert list(die.faces) == sorted(die.faces)
        for foe in EVERYBODY:
            for charm in (None, *CHARMS):
                assert all(can_end(sides_for(kind, Load(die, charm), foe, 1)) for kind in Kind)
    assert len({icon_character(foe.icon) for foe in EVERYBODY}) == len(EVERYBODY)
    assert len({icon_character(charm.icon) for charm in CHARMS}) == len(CHARMS)


@pytest.mark.parametrize(
    ("own", "rivals", "charge", "blow"),
    [
        ({}, {"armour": 6}, 4, 0),
        ({"bonus": 3}, {"armour": 6}, 10, 7),
        ({"bonus": 3}, {"wall": 12}, 11, 0),
        ({}, {"wall": 12}, 12, 12),
        ({}, {"multiple": 5}, 19, 9),
        ({}, {"multiple": 5}, 20, 20),
    ],
)
def test_what_a_rule_does_to_a_blow(own, rivals, charge, blow):
    position = Position((Side(G, **own), Side(G, **rivals)), (50, 50), 0, charge, has_rolled=True)
    assert position.after(()).lives == (50, 50 - blow)


def test_thorns_hurt_once_for_a_failed_spell_and_before_a_consolation():
    sides = Side(H, consolation=3), Side(G, thorns=6)
    assert Position(sides, (50, 50), 0).after((FAIL, 4, FAIL)).lives == (44, 47)
    assert Position(sides, (6, 2), 0).after((FAIL,)).winner == 1


def test_a_map_has_five_rivals_up_to_a_boss_and_offers_nothing_twice():
    met = set()
    for seed in range(200):
        foes, first_dice, offers = route_of(seed)
        gear = [*first_dice, *(x for offer in offers for x in (*offer.three, offer.fourth))]
        assert len(set(gear)) == len(gear) == 18
        assert [foe in BOSSES for foe in foes] == [False] * 4 + [True]
        assert len(set(foes)) == 5
        met.update(foes)
    assert met == set(EVERYBODY)


def test_the_days_expedition_has_one_map_for_everybody_and_its_own_luck_for_each():
    def days(name, day):
        pupil = Players(Database()).find_or_add(name)
        expedition = Expedition.begin(Database(), pupil, FOES[0].fighter, day=date(2027, 3, day))
        expedition.carry(Load(DICE[0]))
        return expedition.trail.route, expedition.trail.fights[0].duel.seed

    (saras, her_luck), (mateos, his_luck) = days("Sara", 1), days("Mateo", 1)
    assert saras == mateos != days("Sara", 2)[0]
    assert her_luck != his_luck


@pytest.mark.parametrize("kind", Kind)
def test_an_expedition_opens_as_it_was_after_every_step(kind):
    expedition = begin_expedition(Database(), "Sara", 7, kind)

    def check(trail):
        opened = Expedition.open(Database(), sara(), expedition.summary.id)
        assert (opened.trail.steps, opened.marks) == (trail.steps, expedition.marks)
        assert [x.duel.moves for x in opened.trail.fights] == [x.duel.moves for x in trail.fights]
        return len(trail.fights) == 2 and len(trail.fights[1].duel.moves) > 3

    assert len(play_expedition(expedition, check).marks) == 1


def test_steps_that_cannot_be_taken_are_refused():
    route = route_of(1)
    for steps in (["1"], ["carry:none"], ["right"], [f"pick:{route.offers[0].three[0].id}"]):
        with pytest.raises(ValueError, match=steps[0]):
            Trail(G, 1, 1, steps)
    trail = play_expedition(begin_expedition(Database(), "Sara"), at_first_prize).trail
    fourth = f"pick:{route.offers[0].fourth.id}"
    for steps in ([fourth], ["wrong", fourth], ["wrong", "right"]):
        with pytest.raises(ValueError, match=steps[-1]):
            Trail(G, 1, 1, [*trail.steps, *steps])
    assert Trail(G, 1, 1, [*trail.steps, "right", fourth]).phase is Phase.PACKING


def test_two_windows_cannot_both_go_on_with_one_expedition():
    first = begin_expedition(Database(), "Sara")
    second = Expedition.open(Database(), sara(), first.summary.id)
    first.carry(Load(first.trail.dice[0]))
    with pytest.raises(RecreoError, match="en otro lugar"):
        second.carry(Load(second.trail.dice[1]))


def test_the_worse_die_is_told_what_it_cost_and_the_coach_costs_the_skill_star():
    expedition = begin_expedition(Database(), "Sara")
    trail = expedition.trail
    worth = {die: best_play_for(trail.sides_with(Load(die))).opening_chance() for die in trail.dice}
    worse, better = sorted(worth, key=worth.get)
    expedition.carry(Load(worse))
    expedition.note_advice()
    play_expedition(expedition, lambda trail: trail.phase is not Phase.FIGHTING)
    assert judge(trail.fights[0]).best_load == Load(better)
    (mark,) = expedition.marks
    assert mark.pick_cost == round(100 * (worth[better] - worth[worse])) > 0
    assert (mark.cost, mark.showed_skill) == (0, False)


def test_a_won_expedition_travels_and_its_stars_join_the_profile_once(tmp_path):
    other = Database(tmp_path / "otro.db")
    played = play_expedition(begin_expedition(other, "Sara", WON_SEED, H))
    file = export_progress(other, tmp_path / "otro.recreo")
    merge_files(Database(), [file, file])
    (past,) = past_expeditions(Database(), sara())
    assert (past.is_won, past.marks) == (True, played.marks)
    standing = standing_of(Database(), sara())
    assert 5 < standing.stars <= 15
    assert [medal.name for medal in standing.won] == ["Hasta el volcán"]
    play_expedition(begin_expedition(Database(), "Sara", WON_SEED, H))
    assert standing_of(Database(), sara()).stars == standing.stars
    sheets = {sheet.title: sheet for sheet in build_report(Database(), [sara()]).sheets}
    assert sheets["Expediciones"].rows[0][:3] == ("Sara", 2, 2)


@pytest.mark.parametrize(
    "damage",
    [{"steps": "carry:none"}, {"marks": '[["dragon", true, 0, true, 0]]'}, {"day": "ayer"}],
    ids=str,
)
def test_a_row_that_could_not_be_played_is_refused(damage):
    play_expedition(begin_expedition(Database(), "Sara"), at_first_prize)
    with Database().reading() as connection:
        (row,) = rows_of(connection, EXPEDITIONS.select())
    EXPEDITIONS.check(row)
    with pytest.raises(ValueError, match=r"none|dragon|ayer"):
        EXPEDITIONS.check({**row, **damage})


def test_only_a_theme_that_the_teacher_has_published_gives_a_question():
    assert draw_question(Database(), sara(), Random(1)) is None
    publish_one_question()
    assert draw_question(Database(), sara(), Random(1)).exercise.question.answer == "Marte"


def test_the_terminal_saves_when_its_input_ends_and_goes_on_to_the_end():
    arguments = ("combate", "expedition", "--terminal")
    begun = recreo(*arguments, "--seed", "1", typed="Sara\n2\n1\n3\n")
    assert "está guardada" in begun.stdout
    (past,) = past_expeditions(Database(), sara())
    steps = Expedition.open(Database(), sara(), past.id).trail.steps
    assert (steps[0], "3" in steps) == ("carry:common", True)
    # The command draws its own luck, so the one that is played to its end is begun here.
    seeded = begin_expedition(Database(), "Eva", WON_SEED, H)
    play_expedition(seeded, lambda trail: trail.stop == 4)
    done = recreo(*arguments, typed="Eva\n" + "4\n1\n" * 300)
    (past,) = past_expeditions(Database(), seeded.pupil)
    assert past.is_over
    assert f"{past.score} puntos" in done.stdout
