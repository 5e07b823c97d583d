"""The editor's buttons that give a question a picture or a recording."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMimeData, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QImage
from PySide6.QtWidgets import QWidget

from recreo.core.errors import RecreoError, opening
from recreo.core.files import read_limited
from recreo.core.i18n import _
from recreo.exercises.presentation.pictures import ReadBlob
from recreo.importing.attachments import is_sound
from recreo.questions import media
from recreo.questions.question import Question
from recreo.ui import sound
from recreo.ui.dialogs import reporting
from recreo.ui.file_dialogs import ask_file_to_open
from recreo.ui.layouts import STRETCH, column, wrapping
from recreo.ui.microphone import Microphone, NoMicrophone
from recreo.ui.progress import wait_for
from recreo.ui.tile import icon_button
from recreo.ui.widgets import Button, Notice, set_role, shortcut

_TICK_MILLISECONDS = 200


class MediaButtons(QWidget):
    edited = Signal(object, dict)

    def __init__(self, keep: Callable[[bytes], str], read: ReadBlob) -> None:
        """Makes the buttons. `keep` stores a new photo or recording, and returns its digest."""
        super().__init__()
        self._keep, self._read, self._question = keep, read, Question()
        self._microphone: Microphone | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._show_seconds)
        self._record = Button(_("● Grabar"), self._toggle_recording, "face")
        self._no_picture = icon_button(
            "image-remove", _("Quitar la imagen"), partial(self._remove, "picture")
        )
        self._no_sound = icon_button(
            "microphone-off", _("Quitar el sonido"), partial(self._remove, "recording")
        )
        self._play = icon_button("play", _("Escuchar el sonido"), self._listen)
        picture = Button(_("Imagen…"), lambda: self._add("picture", self.choose_photo()), "face")
        from_file, self._problem = Button(_("Sonido…"), self._choose_sound, "face"), Notice()
        buttons = (picture, self._no_picture, self._record, from_file, self._play, self._no_sound)
        self.setLayout(column(wrapping(*buttons, STRETCH, spacing=4), self._problem, spacing=4))
        for button in buttons:  # A click leaves the keyboard where the teacher was typing.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for button, keys in ((picture, "Ctrl+I"), (self._record, "Ctrl+R")):
            shortcut(self, keys, button.click)
            button.setToolTip(keys)

    def show_for(self, question: Question) -> None:
        if question.id != self._question.id:
            self._problem.say("")
        self._question = question
        self._no_picture.setVisible(bool(question.picture))
        for button in (self._play, self._no_sound):
            button.setVisible(bool(question.recording))

    def choose_photo(self) -> str:
        """Asks for a picture's file, and returns the digest of the stored photo, or "" if there is
        none.
        """
        patterns = " ".join(f"*{suffix}" for suffix in media.PICTURE_SUFFIXES)
        path = ask_file_to_open(self, _("Imagen…"), f"{_('Imágenes')} ({patterns})")
        return self._converted(_from_file, path, media.photo_from) if path else ""

    def take(self, data: QMimeData) -> bool:
        """Adds a pasted or dropped picture or sound, and says whether `data` had one."""
        paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if paths and is_sound(paths[0].name):
            self._add("recording", self._converted(_from_file, paths[0], media.recording_from))
        elif paths:
            self._add("picture", self._converted(_from_file, paths[0], media.photo_from))
        elif data.hasImage():
            self._add("picture", self._converted(_from_image, QImage(data.imageData())))
        return bool(paths) or data.hasImage()

    def stop_recording(self) -> None:
        """Stops the microphone if it is on, and adds the recording to the open question."""
        if microphone := self._microphone:
            self._microphone, samples = None, microphone.stop()
            sound.speaker().is_held = False
            self._timer.stop()
            self._record.setText(_("● Grabar"))
            set_role(self._record, "face")
            try:
                kept = samples[: media.MOST_SECONDS * media.SAMPLE_RATE]
                recording = media.recording_of_samples(kept, media.SAMPLE_RATE)
                self._add("recording", self._keep(recording))
            except RecreoError as error:
                self._problem.say(f"{error} {_('Revisa que el micrófono no esté silenciado.')}")

    def hideEvent(self, event: QHideEvent) -> None:
        self.stop_recording()

    def _toggle_recording(self) -> None:
        self._problem.say("")
        if self._microphone:
            self.stop_recording()
            return
        sound.speaker().close()
        try:
            self._microphone = Microphone(media.SAMPLE_RATE)
        except NoMicrophone as missing:
            self._record.setText(_("Sin micrófono"))
            self._problem.say(f"{missing} {_('Puedes elegir un archivo con «Sonido…».')}", "note")
        else:
            sound.speaker().is_held = True
            set_role(self._record, "recording")
            self._timer.start(_TICK_MILLISECONDS)
            self._show_seconds()

    def _show_seconds(self) -> None:
        if self._microphone and (seconds := self._microphone.seconds) < media.MOST_SECONDS:
            self._record.setText(_("■ Parar ({seconds} s)").format(seconds=int(seconds)))
        else:
            self.stop_recording()

    def _choose_sound(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in media.SOUND_SUFFIXES)
        if path := ask_file_to_open(self, _("Sonido…"), f"{_('Sonidos')} ({patterns})"):
            self._add("recording", self._converted(_from_file, path, media.recording_from))

    def _converted(self, convert: Callable[..., bytes], *arguments: object) -> str:
        """Converts a picture or a sound for a question behind a progress dialog, and stores it.

        Returns the digest of the stored file, or "" if the conversion failed or was cancelled.
        """
        blob = wait_for(self, _("Leyendo…"), partial(convert, *arguments))
        return self._keep(blob) if blob else ""

    def _add(self, field: str, digest: str) -> None:
        """Sets the question's picture or recording. An empty digest changes nothing."""
        if digest:
            self.edited.emit(None, {field: digest})

    def _remove(self, field: str) -> None:
        self.edited.emit(None, {field: ""})

    def _listen(self) -> None:
        self._problem.say("" if sound.speaker().is_on else _("Activa el sonido con F8."), "note")
        if recording := self._read(self._question.recording):
            with reporting(self):
                sound.speaker().speak(recording)


def _from_file(path: Path, convert: Callable[[bytes], bytes]) -> bytes:
    data = read_limited(path, media.MAX_FILE_SIZE)
    with opening(path):
        return convert(data)


def _from_image(image: QImage) -> bytes:
    """Returns a pasted image as a photo for a question.

    It is shrunk first, since a capture of a large screen would pass the size limit as a PNG.
    """
    if max(image.width(), image.height()) > (side := 2 * media.LONGEST_SIDE):
        image = image.scaled(
            side,
            side,
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return media.photo_from(bytes(buffer.data().data()))
