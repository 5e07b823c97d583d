"""Removes chat timestamps, emoji, Markdown and blanks for writing from a typed list."""

import re

from recreo.core.i18n import _

_CHAT_STAMP = re.compile(
    r"^\u200e?(\[\d[\d/.:, \u202fapm-]{8,30}\]|\d{1,2}/\d{1,2}/\d{2,4},? [\d:. \u202fapm]{4,14} -) "
    r"[^:\n]{1,40}: ",
    re.MULTILINE | re.IGNORECASE,
)
_EMOJI = "[\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff\ufe0f\u200d]"
# Each pattern is replaced, in this order.
_DECORATIONS = {
    r"^```\w*$": "",
    r"^: +": "",  # This starts a definition in Markdown.
    r"^([^`\n]{1,90}?):? `([^`\n]+)`$": r"\1: \2",
    r"^\|[-:| ]+\|$": "",  # This is the rule under the header of a Markdown table.
    r"^[═─━]{3,}$": "---",
    rf"^{_EMOJI}{{1,4}} ?\*(.{{1,60}})\* ?{_EMOJI}{{1,4}}$": r"# \1",
    rf"^(?:(?:\d\ufe0f?\u20e3){{1,3}}|{_EMOJI}{{1,4}}) *(?=[*\w¿¡])": "• ",
    r"(?<![\w*])(\*{1,2})(?=\w)([^*\n]{1,80}?)(?<=\S)\1(?![\w*])": r"\2",
    rf"^(• [^\n:\t]{{1,40}}?) {_EMOJI}{{1,4}}$": r"\1",
    r"^([^\n:_]{1,80}\w) +_{4,}$": r"\1",  # This is the blank on which to copy the word.
}


def without_decorations(text: str) -> tuple[str, tuple[str, ...]]:
    """Returns the text without chat timestamps, emoji and Markdown, and any notes for the user.

    No line is removed, so line numbers stay the same.
    """
    text, stamps = _CHAT_STAMP.subn("", text)
    for pattern, replacement in _DECORATIONS.items():
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    note = _("Es un chat: se quitan la hora y el nombre de cada mensaje.")
    return text, (note,) if stamps else ()
