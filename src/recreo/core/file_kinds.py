"""Identifies a file's format from its content, and explains what to do with an unsupported one."""

import re
from collections.abc import Collection
from enum import Enum

import filetype

from recreo.core.archives import names_in
from recreo.core.errors import RecreoError
from recreo.core.i18n import N_, _

_AS_DOCX = N_("Ábrelo y guárdalo como .docx, o copia su texto y pégalo.")
_AS_XLSX = N_("Ábrelo y guárdalo como .xlsx, .ods o .csv.")
_COPY_TEXT = N_("Ábrelo, copia su texto y pégalo en un archivo de texto o una hoja de cálculo.")
_TYPE_IT = N_("Escribe lo que dice en un archivo de texto o una hoja de cálculo.")
_CHOOSE_ANOTHER = N_("Elige un archivo de texto o una hoja de cálculo.")


class FileKind(Enum):
    """A file format.

    Each value is its name for users and the advice to give if it is unsupported.
    """

    TEXT = N_("un archivo de texto"), _CHOOSE_ANOTHER
    XLSX = N_("un libro de Excel"), _AS_XLSX
    XLS = N_("un libro de Excel 97"), _AS_XLSX
    ODS = N_("una hoja de cálculo de LibreOffice"), _AS_XLSX
    DOCX = N_("un documento de Word"), _COPY_TEXT
    ANKI = N_("un mazo de Anki"), _CHOOSE_ANOTHER
    KVTML = N_("una lista KVTML"), _CHOOSE_ANOTHER
    MOODLE_GLOSSARY = N_("un glosario de Moodle"), _CHOOSE_ANOTHER
    MOODLE_QUIZ = N_("un cuestionario de Moodle"), _CHOOSE_ANOTHER
    JCLIC = N_("un proyecto de JClic"), N_("Copia sus palabras desde JClic autor a un texto.")
    DOC = N_("un documento de Word 97 (.doc)"), _AS_DOCX
    ODT = N_("un documento de LibreOffice (.odt)"), _AS_DOCX
    RTF = N_("un documento RTF"), _AS_DOCX
    OTHER_WORKBOOK = N_("un libro de Excel en un formato poco común"), _AS_XLSX
    APPLE = N_("un documento de Pages o de Numbers"), N_("Expórtalo como .docx o .xlsx.")
    SLIDES = N_("una presentación"), _COPY_TEXT
    PDF = N_("un PDF"), _COPY_TEXT
    WEB_PAGE = N_("una página web"), _COPY_TEXT
    XML = N_("un archivo XML de otro programa"), _CHOOSE_ANOTHER
    JSON = N_("un archivo JSON"), _CHOOSE_ANOTHER
    PICTURE = N_("una imagen"), _TYPE_IT
    RECORDING = N_("un audio o un video"), _TYPE_IT
    LOCKED = N_("un archivo con contraseña"), N_("Ábrelo y guarda una copia sin contraseña.")
    ARCHIVE = N_("un archivo comprimido"), N_("Descomprímelo y elige uno de sus archivos.")
    BINARY = N_("un archivo que no contiene texto"), _CHOOSE_ANOTHER


SPREADSHEETS = (FileKind.XLSX, FileKind.XLS, FileKind.ODS)

_BY_ZIP_PART = {
    r"xl/workbook\.xml": FileKind.XLSX,
    r"xl/workbook\.bin": FileKind.OTHER_WORKBOOK,
    r"word/document\d*\.xml": FileKind.DOCX,
    r"collection\.anki2(1b?)?": FileKind.ANKI,
    r"ppt/presentation\.xml": FileKind.SLIDES,
    r".*\.jclic": FileKind.JCLIC,
    r"Index/Document\.iwa": FileKind.APPLE,
    r"content\.xml": FileKind.ODS,
}
# OpenDocument writes its type, unpacked, at the start of the ZIP.
_BY_OPEN_DOCUMENT_TYPE = {b"text": FileKind.ODT, b"presentation": FileKind.SLIDES}
# The files of Office 97 name their parts in UTF-16.
_BY_OFFICE_PART = {
    "EncryptedPackage": FileKind.LOCKED,
    "WordDocument": FileKind.DOC,
    "PowerPoint Document": FileKind.SLIDES,
}
_BY_MEDIA_TYPE = {
    "image": FileKind.PICTURE,
    "audio": FileKind.RECORDING,
    "video": FileKind.RECORDING,
}
_BY_ROOT_TAG = {
    "kvtml": FileKind.KVTML,
    "glossary": FileKind.MOODLE_GLOSSARY,
    "quiz": FileKind.MOODLE_QUIZ,
    "jclicproject": FileKind.JCLIC,
    "workbook": FileKind.OTHER_WORKBOOK,
    "svg": FileKind.PICTURE,
    **dict.fromkeys(("html", "head", "meta", "body", "table"), FileKind.WEB_PAGE),
}
_START = 4096


def require_kind(data: bytes, accepted: Collection[FileKind]) -> FileKind:
    """Returns the format of a file's content, or raises `RecreoError` if it is not `accepted`."""
    kind = _kind_of(data)
    if kind not in accepted:
        raise unreadable(kind)
    return kind


def unreadable(kind: FileKind) -> RecreoError:
    name, advice = kind.value
    message = _("Es {kind}, y aquí no se puede importar. {advice}")
    return RecreoError(message.format(kind=_(name), advice=_(advice)))


def _kind_of(data: bytes) -> FileKind:
    if data.startswith(b"PK\x03\x04"):
        return _kind_of_zip(data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        kinds = (kind for part, kind in _BY_OFFICE_PART.items() if part.encode("utf-16-le") in data)
        return next(kinds, FileKind.XLS)
    if data.startswith(b"%PDF-"):
        return FileKind.PDF
    if data.startswith(b"{\\rtf"):
        return FileKind.RTF
    # Asking for control codes keeps a list that starts with "BMW" from passing for a bitmap.
    if re.search(rb"[\0-\x08]", data[:_START]) and (known := filetype.guess(data[:_START])):
        is_archive = known.extension in ("rar", "7z", "gz", "tar", "bz2", "xz")
        other = FileKind.ARCHIVE if is_archive else FileKind.BINARY
        return _BY_MEDIA_TYPE.get(known.mime.partition("/")[0], other)
    return _kind_of_text(data[:_START])


def _kind_of_zip(data: bytes) -> FileKind:
    for name, kind in _BY_OPEN_DOCUMENT_TYPE.items():
        if b"opendocument." + name in data[:200]:
            return kind
    names = names_in(data)
    for part, kind in _BY_ZIP_PART.items():
        if any(re.fullmatch(part, name) for name in names):
            return kind
    return FileKind.ARCHIVE


def _kind_of_text(start: bytes) -> FileKind:
    """Tells XML, HTML and JSON from plain text, given the first bytes of a file.

    Only ASCII characters are examined, and zero bytes are dropped, so the encoding does not matter.
    """
    signs = start.replace(b"\0", b"").decode("ascii", "ignore").lstrip()
    if signs.startswith("<"):
        root = re.search(r"<([A-Za-z]+)", re.sub(r"<!--.*?-->", "", signs, flags=re.DOTALL))
        unknown = FileKind.XML if signs.startswith(("<?", "<!")) else FileKind.TEXT
        return _BY_ROOT_TAG.get(root[1].lower(), unknown) if root else unknown
    if re.match(r'\{\s*"[^"]*"\s*:|\[\s*(\{|\[|"[^"]*"\s*,)', signs):
        return FileKind.JSON
    return FileKind.TEXT
