"""Parses untrusted XML in any encoding, with no entities or network access.

Errors give the line.
"""

import codecs
import re
from contextlib import suppress

from lxml import etree

from recreo.core.decoding import decode
from recreo.core.errors import RecreoError
from recreo.core.i18n import N_, _

_DECLARED_ENCODING = re.compile(rb"""<\?xml[^>]*encoding\s*=\s*["']([\w.-]+)""")
_DECLARATION = re.compile(r"\A\s*<\?xml\s[^>]*>", re.IGNORECASE)
# Each key is the start of libxml2's name for the error.
_CAUSES = {
    "ERR_DOCUMENT_EMPTY": N_("el archivo está vacío o no es XML"),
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
    text = decode(data, encoding, (_declared_page(data), "utf-16-le", "utf-16-be")).text
    if "<!ENTITY" in text:  # libxml2 expands them in attributes, whatever it is told.
        line = text.count("\n", 0, text.index("<!ENTITY")) + 1
        raise XmlError(line, _("no se admiten entidades (<!ENTITY>)"))
    text = _DECLARATION.sub(lambda found: "\n" * found[0].count("\n"), text)
    parser = etree.XMLParser(resolve_entities=False, no_network=True, load_dtd=False)
    try:
        return etree.fromstring(text.encode(errors="replace") or b" ", parser)
    except etree.XMLSyntaxError as error:
        first = parser.error_log.filter_from_errors()[0]
        causes = (cause for name, cause in _CAUSES.items() if first.type_name.startswith(name))
        cause = next(map(_, causes), _("el XML está mal formado"))
        raise XmlError(first.line, f"{cause} ({first.message.strip()})") from error


def _declared_page(data: bytes) -> str:
    """Returns the code page in which to read an XML file if its bytes turn out not to be Unicode.

    That is the code page in its XML declaration if it names a known one, and otherwise cp1252.
    """
    with suppress(LookupError):
        if declared := _DECLARED_ENCODING.search(data[:200]):
            name = codecs.lookup(declared[1].decode()).name
            # Latin-1 is left out: Windows-1252 has quotes and dashes where it has control codes.
            if re.fullmatch(r"cp125\d|cp85[02]|iso8859-([2-9]|15)|koi8-[ru]|mac-roman", name):
                return name
    return "cp1252"
