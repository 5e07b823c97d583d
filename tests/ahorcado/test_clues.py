import pytest

from recreo.questions.asking import example_with_gap
from recreo.questions.clues import clue_for
from recreo.questions.question import Question


@pytest.mark.parametrize(
    ("word", "hint", "clue"),
    [
        ("el loro", "Un loro repite.", "Un ___ repite."),
        ("las tijeras", "Una tijera corta.", "Una ___ corta."),
        ("el/la artista", "Los artistas crean.", "Los ___ crean."),
        ("nuez", "Las NUECES tienen cáscara.", "Las ___ tienen cáscara."),
        ("luces", "Dan luz.", "Dan ___."),
        ("canción", "Hay canciones de cuna.", "Hay ___ de cuna."),
        ("maestro", "Las maestras enseñan.", "Las ___ enseñan."),
        ("león", "La leona caza.", "La ___ caza."),
        ("profesora", "Es como un profesor.", "Es como un ___."),
        ("presidenta", "Mujer que es presidente.", "Mujer que es ___."),
        ("cansado/a", "Está cansada.", "Está ___."),
        ("niño, -a", "Las niñas juegan.", "Las ___ juegan."),
        ("escritor(a)", "Una escritora escribe.", "Una ___ escribe."),
        ("amig@", "Mi amiga.", "Mi ___."),
        ("auto / carro", "Un auto o unos carros.", "Un ___ o unos ___."),
        ("sistema nervioso central (SNC)", "El S.N.C. manda.", "El ___. manda."),
        ("ONU (Naciones Unidas)", "Las Naciones Unidas u ONU.", "Las ___ u ___."),
        ("oso polar", "Los osos polares nadan.", "Los ___ nadan."),
        ("lavarse", "Lavar el cuerpo.", "___ el cuerpo."),
        ("to carry", "He carries it.", "He ___ it."),
        ("alto -a", "Ella es alta.", "Ella es ___."),
        ("quejarse de", "Quejarse es protestar.", "___ es protestar."),
        ("papa o patata", "La patata se fríe.", "La ___ se fríe."),
        ("río Orinoco", "El Orinoco es largo.", "El ___ es largo."),
        ("oso polar", "Este oso es polar.", "Este ___ es ___."),
        ("medianoche", "Es la media noche.", "Es la ___."),
        ("CO2", "Se escribe CO₂.", "Se escribe ___."),
        ("C++", "C++ es un lenguaje.", "___++ es un lenguaje."),
        ("correr", "Lo hace quien corre, o va corriendo.", "Lo hace quien ___, o va ___."),
        ("buscar", "Ayer lo busqué, y seguiré buscándolo.", "Ayer lo ___, y seguiré ___."),
        ("conocer", "Ya lo conozco.", "Ya lo ___."),
        ("construir", "Se construyó ayer.", "Se ___ ayer."),
        ("dormirse", "Quien se duerme, o se durmió.", "Quien se ___, o se ___."),
        ("mantener", "Lo mantuvo en pie.", "Lo ___ en pie."),
        ("escribir", "Dejar algo escrito.", "Dejar algo ___."),
        ("ir", "Ayer fui, y hoy voy.", "Ayer ___, y hoy ___."),
        ("poner la mesa", "Ya puse la mesa.", "Ya ___."),
        ("actor", "Trabaja con una actriz.", "Trabaja con una ___."),
        ("to go", "Ir. He went home.", "Ir. He ___ home."),
        ("get up", "She got up early.", "She ___ early."),
        ("stop", "It stopped raining.", "It ___ raining."),
        ("mouse", "Cats chase mice.", "Cats chase ___."),
        ("fireman", "Firemen put out fires.", "___ put out fires."),
        ("happy", "Nobody is happier.", "Nobody is ___."),
        ("crisis", "Plural de crisis", "Plural de ___"),
    ],
)
def test_a_clue_shows_no_form_of_its_word(word, hint, clue):
    assert clue_for(word, hint) == clue


@pytest.mark.parametrize(
    ("word", "hint"),
    [
        ("sol", "Solo sale de día, como el girasol."),
        ("el mes", "Me dura treinta días."),
        ("agua (f.)", "La bebo a las 3, f. de sed."),
        ("cerrado/a", "No va a abrir."),
        ("año", "No es un ano."),
        ("puerto", "Es la puerta de un país al mar."),
        ("comer", "Tomar alimentos, como el pan."),
        ("collar", "Adorna el cuello."),
        ("lápices", "Plural de «lápiz»"),
        ("leona", "La hembra del león"),
        ("tener", "Infinitivo de «tuvo»"),
        ("went", "Pasado de go"),
        ("go", "went, gone"),
    ],
)
def test_a_clue_keeps_other_words(word, hint):
    assert clue_for(word, hint) == hint


@pytest.mark.parametrize(
    ("example", "gapped"),
    [("Ayer comí pan.", ""), ("Ya comí, y no quiero comer.", "Ya ___, y no quiero ___.")],
)
def test_an_example_has_a_gap_only_if_the_word_itself_fits_it(example, gapped):
    assert example_with_gap(Question(answers=("comer",), example=example)) == gapped
