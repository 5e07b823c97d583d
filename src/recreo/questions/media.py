"""Converts a teacher's picture and sound files into the small JPEGs and MP3s that Recreo stores.

Each file is decoded and encoded again, which drops metadata such as a phone's location. Limits are
checked from the file's size or header, before decoding.
"""

import warnings
from io import BytesIO
from typing import TYPE_CHECKING

from recreo.core.errors import RecreoError
from recreo.core.files import MEGABYTE
from recreo.core.i18n import _

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Media = dict[str, bytes]  # These are photos and recordings, by their digests.

MAX_FILE_SIZE = 25 * MEGABYTE
MOST_MEGAPIXELS = 60
LONGEST_SIDE = 1024
MOST_SECONDS = 60
MAX_TOTAL_SIZE = 200 * MEGABYTE  # With all of this, a handout and a backup are within their limit.
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
SOUND_SUFFIXES = (".wav", ".mp3", ".ogg", ".oga", ".opus", ".flac")
SAMPLE_RATE = 22_050

_MOST_SAMPLES = 2 * 96_000 * MOST_SECONDS
_SILENCE, _LOUDEST, _MOST_GAIN = 0.002, 0.9, 10

# Recreo's own limit is lower than the one at which Pillow warns.
warnings.filterwarnings("ignore", module="PIL")


def photo_from(data: bytes) -> bytes:
    """Returns the picture as a JPEG that is upright and no larger than a screen needs."""
    from PIL import Image, ImageOps

    check_media_size(len(data))
    too_large = RecreoError(
        _("La imagen pasa del límite de {limit} megapíxeles.").format(limit=MOST_MEGAPIXELS)
    )
    try:
        with Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF", "BMP")) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 10**6:
                raise too_large
            image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))  # A JPEG is decoded already smaller.
            upright = ImageOps.exif_transpose(image)
        if upright.mode == "I;16":  # Converting would clip its greys to white.
            upright = upright.point(lambda grey: grey / 256)
        upright = upright.convert("RGBA")
        upright.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (RecreoError, MemoryError):
        raise
    except Exception as error:  # Pillow has no one error for a damaged file.
        raise RecreoError(_("No es una imagen PNG, JPEG o WebP, o está dañada.")) from error
    photo, buffer = Image.new("RGB", upright.size, "white"), BytesIO()
    photo.paste(upright, mask=upright)
    photo.save(buffer, "JPEG", quality=82)
    return buffer.getvalue()


def recording_from(data: bytes) -> bytes:
    """Converts the content of a sound file to a mono MP3, which every browser can play."""
    import soundfile

    check_media_size(len(data))
    try:
        with soundfile.SoundFile(BytesIO(data)) as file:
            is_too_long = file.frames > (MOST_SECONDS + 0.5) * file.samplerate
            if is_too_long or file.frames * file.channels > _MOST_SAMPLES:
                message = _("El sonido pasa del límite de {limit} segundos.")
                raise RecreoError(message.format(limit=MOST_SECONDS))
            samples = file.read(dtype="float32", always_2d=True)
    except (soundfile.SoundFileError, ValueError) as error:
        raise RecreoError(_("No es un sonido WAV, MP3 u Ogg, o está dañado.")) from error
    return recording_of_samples(samples.mean(axis=1), file.samplerate)


def recording_of_samples(samples: "NDArray[np.float32]", rate: int) -> bytes:
    """Encodes mono audio samples as an MP3, at a standard loudness.

    Raises `RecreoError` if the samples are silent or too short to hear.
    """
    import numpy as np
    import soundfile

    samples = np.nan_to_num(samples, posinf=0, neginf=0)
    if len(samples) < rate / 20 or np.abs(samples).max() < _SILENCE:
        raise RecreoError(_("No se oye nada en esa grabación."))
    # This resamples as scipy.signal does. The Windows build leaves that large package out.
    count = round(len(samples) * SAMPLE_RATE / rate)
    spectrum = np.fft.rfft(samples.astype("float64"), norm="forward")
    samples = np.fft.irfft(spectrum, count, norm="forward").astype("float32")
    gain, buffer = min(_LOUDEST / max(np.abs(samples).max(), _SILENCE), _MOST_GAIN), BytesIO()
    soundfile.write(buffer, samples * gain, SAMPLE_RATE, format="MP3")
    return buffer.getvalue()


def too_much_media() -> RecreoError:
    message = _("Las imágenes y los sonidos de todos los temas pasarían del límite de {limit} MB.")
    return RecreoError(message.format(limit=MAX_TOTAL_SIZE // MEGABYTE))


def check_media_size(size: int) -> None:
    if size > MAX_FILE_SIZE:
        message = _("Pasa del límite de {limit} MB.")
        raise RecreoError(message.format(limit=MAX_FILE_SIZE // MEGABYTE))
