"""A theme with every kind of question, the media for it, and a pupil who answers in the window."""

from io import BytesIO
from string import ascii_lowercase

import numpy as np
import soundfile
from PIL import Image, ImageDraw
from sqlalchemy import select

from recreo.core.blobs import blobs, digest_of
from recreo.core.database import Database
from recreo.exercises.presentation.practice_activity import PracticeActivity
from recreo.questions.library import Library
from recreo.questions.media import photo_from, recording_from
from recreo.questions.question import FALSE, Question
from recreo.questions.question import QuestionKind as Kind


def picture(color="red", size=(320, 200), format="PNG", **options):
    image = Image.new("RGB", size, "white")
    ImageDraw.Draw(image).ellipse((0, 0, size[0] / 2, size[1]), color)
    image.save(buffer := BytesIO(), format, **options)
    return buffer.getvalue()


def tone(seconds=0.5, rate=8000, format="WAV"):
    samples = 0.3 * np.sin(np.arange(round(seconds * rate)) * 2 * np.pi * 440 / rate)
    soundfile.write(buffer := BytesIO(), samples, rate, format=format)
    return buffer.getvalue()


def every_kind():
    """Returns the questions, and their media."""
    made = [*(photo_from(picture(each)) for each in ("red", "blue")), recording_from(tone())]
    media = {digest_of(blob): blob for blob in made}
    red, blue, voice = media
    planets = ("Marte", "Luna", "Venus", "Sol")
    questions = (
        Question(
            Kind.WORD, "Bombea la sangre", ("corazón", "miocardio"), picture=red, recording=voice
        ),
        Question(Kind.NUMBER, "La mitad de 7 km", ("3,5",), unit="km", explanation="3,5 + 3,5 = 7"),
        Question(
            Kind.CHOICE,
            "¿Quién cruzó los Andes en 1817?",
            ("San Martín",),
            ("Bolívar", "San Martín", "Sucre"),
        ),
        Question(Kind.CHOICE, "¿Cuál es azul?", (blue,), (red, blue)),
        Question(Kind.MULTIPLE, "¿Cuáles son planetas?", ("Marte", "Venus"), planets),
        Question(
            Kind.TRUE_FALSE,
            "El Sol gira alrededor de la Tierra.",
            (FALSE,),
            explanation="Es al revés.",
        ),
        Question(Kind.ORDER, "De menor a mayor", ("célula", "tejido", "órgano", "sistema")),
        Question(
            Kind.MATCH,
            "Cada país con su capital",
            ("Lima", "Quito", "Bogotá"),
            cues=("Perú", "Ecuador", "Colombia"),
        ),
    )
    return tuple(each._replace(id=f"q{place}") for place, each in enumerate(questions)), media


def store_every_kind(name="Ciencias"):
    library = Library(Database())
    library.change(theme := library.create(name), *every_kind())
    return library.with_id(theme.id)


def give(user, asking, answers):
    """Answers by keyboard. It does not confirm."""
    if not asking.options:
        user.type(answers[0])
    for answer in answers if asking.options else ():
        is_lettered = asking.response != "true_or_false"
        user.type(ascii_lowercase[asking.options.index(answer)] if is_lettered else answer[0])


def finish_practice(user):
    """Answers every exercise right, and returns them."""
    (activity,) = user.visible(PracticeActivity)
    done = []
    while exercise := activity.practice.exercise:
        done.append(exercise)
        assert not user.needs_scrolling()
        give(user, exercise.asking, exercise.question.answers)
        if user.buttons("Comprobar"):
            user.press("Return")
        assert "¡Muy bien!" in user.text
        user.press("Return")
    assert "¡Hecho!" in user.text
    return done


def digests_here():
    with Database().reading() as connection:
        return set(connection.scalars(select(blobs.c.digest)))


def new_theme(user, name="Mío"):
    user.click("Temas y preguntas")
    with user.answering(name):
        user.click("Nuevo tema")


def write(user, *lines):
    for line in lines:
        user.type(line)
        user.press("Return")


def record(user):
    user.click("● Grabar")
    user.wait_until(lambda: user.buttons("■ Parar (1 s)") or user.buttons("■ Parar (2 s)"))
    user.press("Ctrl+R")


def questions_in(found):
    return [each for theme in found.themes.values() for each in theme.questions.values()]
