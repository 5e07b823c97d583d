"""Writes the codes of the file for home in Python, and runs the file's scripts in Node.js."""

import hashlib
import hmac
import json
import os
import shutil
import subprocess
from datetime import date
from string import ascii_lowercase, ascii_uppercase, digits

from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PublicKey

from recreo.assignments.home.envelope import SUITE, public_key
from recreo.assignments.home.page import FOLDER
from recreo.assignments.home.scripts import joined_script
from recreo.assignments.home.sending import save_for_home
from recreo.core.clock import today
from recreo.core.database import Database
from tests.support.command import require
from tests.support.limits import HANG_SECONDS

SIGNS = digits + ascii_uppercase + ascii_lowercase


def sent_home(work, folder):
    save_for_home(Database(), work, path := folder / "para casa.html")
    return path


def with_checksum(number, body):
    text = f"{number}-{body}"
    return f"RECREO1-{text}{hashlib.sha256(text.encode()).hexdigest()[:6]}-FIN"


def code_of(work, number, pictures, lines, run=None, made_on=None):
    with Database().transaction() as connection:
        teachers = X25519PublicKey.from_public_bytes(public_key(connection))
    day = ((made_on or today()) - date(1970, 1, 1)).days.to_bytes(2)
    contents = day + (run or os.urandom(6)) + "\n".join(lines).encode()
    proved = f"{work.id.hex} {number} ".encode() + contents
    proof = hmac.digest(" ".join(map(str, pictures)).encode(), proved, "sha256")[:6]
    info = f"recreo home {work.id.hex}".encode()
    data = work.id.bytes[:4] + SUITE.encrypt(proof + contents, teachers, info)
    body = ""
    for start in range(0, len(data), 5):
        value = int.from_bytes(group := data[start : start + 5])
        powers = reversed(range((0, 2, 3, 5, 6, 7)[len(group)]))
        body += "".join(SIGNS[value // 62**power % 62] for power in powers)
    return with_checksum(number, body)


def chat_of(*messages):
    return "".join(f"31/12/26, 18:{n:02} - Familia {n}: {x}\n" for n, x in enumerate(messages))


def called_in_node(module, function, calls):
    """Returns what one of the page's functions gives for each list of arguments."""
    script = f"""globalThis.crypto ||= require("crypto").webcrypto;
        (() => {{ {joined_script(FOLDER / module)}
        const call = (each) => modules["{module}"].{function}(...each);
        console.log(JSON.stringify({json.dumps(calls)}.map(call))); }})();"""
    node = require(shutil.which("node"), "Node.js")
    done = subprocess.run([node], input=script.encode(), capture_output=True, timeout=HANG_SECONDS)
    assert done.returncode == 0, done.stderr[-2000:]
    return json.loads(done.stdout)
