"""Reads users' XML files, such as stages and question banks, and says on which line one is wrong.

A file may come from anybody, so it cannot define entities or make the parser use the network.
"""

import codecs

from lxml import etree

from recreo.core.decoding import decode, unicode_encoding
from recreo.core.errors import RecreoError
from recreo.core.i18n import N_, _

# Each key is the start of libxml2's name for the error.
_CAUSES = {
    "ERR_DOCUMENT_EMPTY": N_("el archivo está vacío o no es XML"),
    "ERR_INVALID_ENCODING": N_(
        "hay una letra que no está en la codificación que el archivo declara; guárdalo como UTF-8"
    ),
    "ERR_DOCUMENT_END": N_("sobra texto después de la última etiqueta"),
    "ERR_TAG_NAME_MISMATCH": N_("se cierra una etiqueta distinta de la que estaba abierta"),
    "ERR_TAG_NOT_FINISHED": N_("el archivo se corta antes de cerrar sus etiquetas"),
    "ERR_ATTRIBUTE_REDEFINED": N_("un atributo está repetido"),
    "ERR_ATTRIBUTE": N_("a un atributo le faltan el valor o las comillas"),
    "ERR_LT_IN_ATTRIBUTE": N_("a un atributo le faltan el valor o las comillas"),
    "ERR_GT_REQUIRED": N_("una etiqueta no termina en «>»"),
    "ERR_ENTITY": N_("hay un «&» que debería escribirse «&amp;»"),
    "ERR_NAME_REQUIRED": N_(
        "hay una etiqueta mal escrita, o un «&» o un «<» que debería ser «&amp;» o «&lt;»"
    ),
    "ERR_UNDECLARED_ENTITY": N_("hay un «&» que debería escribirse «&amp;»"),
}


class XmlError(RecreoError):
    def __init__(self, line: int | None, cause: str) -> None:
        super().__init__(_("Línea {line}: {cause}.").format(line=line or 1, cause=cause))


def parse_xml(data: bytes, encoding: str | None = None) -> etree._Element:
    """Returns the root of an XML file, which is in the encoding that it declares, or else in UTF-8.

    An `encoding` that the user names overrides the file's. So does UTF-8 if the accents are written
    in it, since an editor may save a file as UTF-8 and leave its old declaration.

    A declaration of Latin-1 means Windows' code page, as it does to browsers. They have the same
    letters, but Windows has quotes, dashes and "€" where Latin-1 has control codes.
    """
    if encoding or (not data.isascii() and unicode_encoding(data) == "utf_8"):
        data, encoding = decode(data, encoding or "utf-8").encode(), "utf-8"
    parser = etree.XMLParser(
        encoding=encoding, resolve_entities=False, no_network=True, load_dtd=False
    )
    content = data.lstrip()  # XML allows nothing before its declaration.
    try:
        root = etree.fromstring(content or b" ", parser)
    except etree.XMLSyntaxError as error:
        first = parser.error_log.filter_from_errors()[0]
        causes = (cause for name, cause in _CAUSES.items() if first.type_name.startswith(name))
        cause = next(map(_, causes), _("el XML está mal formado"))
        line = first.line + data.count(b"\n", 0, len(data) - len(content))
        raise XmlError(line, f"{cause} ({first.message.strip()})") from error
    # libxml2 expands entities in attributes, whatever it is told.
    if (declared := root.getroottree().docinfo.internalDTD) and declared.entities():
        before = data.replace(b"\0", b"").partition(b"<!ENTITY")[0]  # The zeros are UTF-16's.
        raise XmlError(before.count(b"\n") + 1, _("no se admiten entidades (<!ENTITY>)"))
    if not encoding and _declares_latin_1(root):
        return parse_xml(data, "cp1252")
    return root


def _declares_latin_1(root: etree._Element) -> bool:
    try:
        return codecs.lookup(root.getroottree().docinfo.encoding or "utf-8").name == "iso8859-1"
    except LookupError:  # libxml2 knows some encodings that Python does not.
        return False
