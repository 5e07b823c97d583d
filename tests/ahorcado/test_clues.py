import pytest

from recreo.questions.clues import clue_for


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
    ],
)
def test_a_clue_keeps_other_words(word, hint):
    assert clue_for(word, hint) == hint
