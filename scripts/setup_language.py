"""Chooses between Spanish and English for set-up's messages.

Set-up runs before the translations are compiled, so its code has each message in both languages.
"""

import locale
import os
import re
import sys


def in_language(spanish: str, english: str) -> str:
    """Returns the English text if --lang, RECREO_LANG or the system asks for it, or the Spanish."""
    return english if _language().lower().startswith("en") else spanish


def _language() -> str:
    flag = re.search(r"--lang[ =](\w+)", " ".join(sys.argv[1:]))
    if flag:
        return flag.group(1)
    for name in ("RECREO_LANG", "LC_ALL", "LC_MESSAGES", "LANG"):
        if os.environ.get(name):
            return os.environ[name]
    return (locale.getlocale()[0] or "") if os.name == "nt" else ""
