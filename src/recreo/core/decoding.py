"""Text from files that were saved in whatever encoding."""

import codecs
import re
from contextlib import suppress

_COMMON_CHARACTERS = re.compile(r"[áéíóúüñàèêôçãõäöß¿¡«»“”…€°º]|(?<![a-z])[ÁÉÍÓÚÜÑ]|\B[–—]|’")
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def decode_text(data: bytes, declared: str = "") -> str:
    """Trusts the bytes over what the file declares, and ends every line with \\n."""
    return _decode(data, declared).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes, declared: str) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    head = data[:400]
    if head.count(0) > len(head) // 4:  # In UTF-16 with no mark, every other byte is zero.
        little = head[1::2].count(0) > head[::2].count(0)
        return data.decode("utf-16-le" if little else "utf-16-be", errors="replace")
    # Windows-1252 is Latin-1 with quotes and dashes where Latin-1 has control codes.
    if declared.lower().startswith(("utf", "iso-8859-1", "latin")):
        declared = ""
    for encoding in ("utf-8", declared):
        with suppress(ValueError, LookupError):
            return data.removeprefix(codecs.BOM_UTF8).decode(encoding)
    return _decode_code_page(data.removeprefix(codecs.BOM_UTF8))


def _decode_code_page(data: bytes) -> str:
    """Guesses the code page, by statistics only for other scripts: they misjudge short Spanish."""
    from charset_normalizer import from_bytes

    sample = data[:100_000]
    high = sum(byte > 127 for byte in sample)
    if (
        high > 20
        and high > len(re.findall(rb"[A-Za-z]", sample))
        and (guess := from_bytes(sample).best())
    ):
        return data.decode(guess.encoding, errors="replace")
    # Excel also saves "CSV (MS-DOS)" and "CSV (Macintosh)". Windows wins a tie.
    pages = ("cp1252", "cp850", "mac_roman")
    best = max(
        pages,
        key=lambda page: len(_COMMON_CHARACTERS.findall(sample.decode(page, errors="replace"))),
    )
    return data.decode(best, errors="replace")
