"""Takes a .recreo file of today's format apart, and puts it together again with true hashes."""

import hashlib
import json
import zipfile
from io import BytesIO

from recreo.replication.school import signatures_for


def unpacked(data):
    """Returns the manifest, with each page's JSON in the place of its entry."""
    with zipfile.ZipFile(BytesIO(data)) as archive:
        content = json.loads(archive.read("manifest.json"))
        numbers = range(len(content["pages"]))
        return content | {"pages": [json.loads(archive.read(f"pages/{n}.json")) for n in numbers]}


def packed(content, keys=(), change_manifest=lambda text: text):
    """Undoes `unpacked`, and signs with those keys. A page may be given as (table, bytes)."""
    buffer, entries = BytesIO(), []
    with zipfile.ZipFile(buffer, "w") as archive:

        def write(name, data):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 1)

        for number, page in enumerate(content["pages"]):
            is_raw = isinstance(page, tuple)
            table, data = page if is_raw else (page["table"], json.dumps(page).encode())
            write(f"pages/{number}.json", data)
            entries.append({"table": table, "sha256": hashlib.sha256(data).hexdigest()})
        manifest = change_manifest(json.dumps(content | {"pages": entries}).encode())
        write("manifest.json", manifest)
        write("signatures.json", json.dumps(signatures_for(manifest, keys)))
    return buffer.getvalue()


def page_of(content, table):
    return next(page for page in content["pages"] if page["table"] == table)
