"""Converts the word lists and passwords that an earlier release's server kept into rows of the
present tables, which are copied between computers.

The server's migration uses it, and so does the migration of a computer that had copies of them.
"""

import hashlib
import hmac
import json
from collections.abc import Iterable, Mapping
from itertools import permutations, product
from typing import Any
from uuid import UUID

from recreo.core.migrations.rows import UNEDITED, insert_missing


def import_list(id: UUID, listed: Mapping[str, Any], origin: int = 0) -> None:
    """Stores a word list that an earlier release's server offered to pupils as a published theme.

    Its rows are marked as never edited, so any change that the teacher has made since wins when two
    computers' copies are merged.
    """
    common = {**UNEDITED, "origin": origin}
    theme = {"id": id, "name": str(listed["name"]), "language": str(listed["language"])}
    words = [
        {
            "theme_id": id,
            "key": word["text"].lower(),
            **{key: str(word[key]) for key in ("text", "hint", "picture")},
            "level": int(word["level"]),
            "deleted": False,
            **common,
        }
        for word in listed["words"]
    ]
    insert_missing("themes", [{**theme, "hidden": False, "deleted": False, **common}])
    insert_missing("theme_words", words)
    insert_missing("publications", [{"theme_id": id, "is_published": True, **common}])


def import_passwords(class_salt: str, members: Iterable[tuple[UUID, str | None, bool]]) -> None:
    """Converts an old server's picture passwords into rows of the `passwords` table.

    Each member is a pupil's id, the old hash, and whether the pupil must give a password. Checking
    an old hash needs the class's secret, which pupils' computers must not have. So the three
    pictures are recovered by trying every combination, and hashed again in the new way. Pictures
    that a pupil chose are not stored.
    """
    by_hash = {
        _signed(class_salt, f"pictures {list(pictures)}"): " ".join(map(str, pictures))
        for pictures in product(range(12), repeat=3)
    }
    choices = list(permutations(range(12), 3))
    rows = []
    for id, old_hash, is_asked in members:
        if (chosen := by_hash.get(old_hash or "")) or not is_asked:
            secret = _signed(class_salt, f"salt {id}")
            # Whoever was not asked gets pictures too, for the day when they are.
            issued = " ".join(map(str, choices[int(secret[16:], 16) % len(choices)]))
            proof = _signed(secret[:16], chosen or issued)
            row = {
                "pupil_id": id,
                "fingerprint": hashlib.sha256(proof.encode()).hexdigest()[:32],
                "salt": secret[:16],
                "pictures": "" if chosen else issued,
                "marks_code": _marks_code(_signed(class_salt, f"marks code {id}")),
                "is_asked": bool(is_asked),
                "unlockings": 0,
                # The edits make this outrank a password that a teacher's computer issues.
                "edits": json.dumps({"fingerprint": 1} | ({} if is_asked else {"is_asked": 1})),
            }
            rows.append(UNEDITED | row)
    insert_missing("passwords", rows)


def _marks_code(secret: str) -> str:
    """Makes, from a hexadecimal secret, the code that a pupil types to see their test marks."""
    signs = "ACDEFHJKMNPRTUVWXY3479"
    return "".join(signs[byte % len(signs)] for byte in bytes.fromhex(secret)[:9])


def _signed(secret: str, text: str) -> str:
    return hmac.new(secret.encode(), text.encode(), "sha256").hexdigest()
