"""Writes word lists as other programs do, and reads what was found in them."""

import json
import sqlite3
import zipfile
from contextlib import closing
from io import BytesIO

import docx
import zstandard

from tests.support.themes import words_of


def pairs(found):
    return [(word.text, word.hint) for theme in found.themes.values() for word in words_of(theme)]


def by_theme(found):
    return {theme.name: [word.key for word in words_of(theme)] for theme in found.themes.values()}


def zipped(parts):
    buffer = BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def word_document(*blocks):
    """Takes texts, (style, text) pairs, and lists of rows. Text before a | is bold."""
    document = docx.Document()
    for block in blocks:
        if isinstance(block, list):
            table = document.add_table(0, max(map(len, block)))
            for texts in block:
                cells = table.add_row().cells
                for cell, text in zip(cells, texts, strict=False):
                    cell.text = text
                if len(texts) == 1 < len(cells):
                    cells[0].merge(cells[-1])
        else:
            style, text = block if isinstance(block, tuple) else (None, block)
            bold, _bar, plain = text.rpartition("|")
            paragraph = document.add_paragraph(style=style)
            paragraph.add_run(bold).bold = True
            paragraph.add_run(plain)
    buffer = BytesIO()
    document.save(buffer)
    return buffer.getvalue()


def anki_package(decks, member="collection.anki21b", fields=("Front", "Back"), extra_sql=""):
    """Takes each deck's notes. Only the member called anki21b has the newer tables."""
    database = _collection(decks, fields, extra_sql, is_new=member.endswith("b"))
    update = _collection({"Default": [("Please update Anki", "")]}, fields, "", is_new=False)
    content = zstandard.compress(database) if member.endswith("b") else database
    return zipped({"collection.anki2": update, member: content, "media": "{}"})


def _collection(decks, fields, extra_sql, *, is_new):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(
            "CREATE TABLE notes (id INTEGER PRIMARY KEY, mid, flds);"
            "CREATE TABLE cards (nid, did, odid); CREATE TABLE col (decks, models);"
        )
        for deck, notes in enumerate(decks.values(), 1):
            for note in notes:
                added = database.execute(
                    "INSERT INTO notes VALUES (NULL, 7, ?)", ["\x1f".join(note)]
                )
                database.executemany(
                    "INSERT INTO cards VALUES (?, ?, 0)", [(added.lastrowid, deck)] * 2
                )
        if is_new:
            database.executescript(
                "CREATE TABLE decks (id, name); CREATE TABLE fields (ntid, ord, name)"
            )
            names = (name.replace("::", "\x1f") for name in decks)
            database.executemany("INSERT INTO decks VALUES (?, ?)", enumerate(names, 1))
            database.executemany("INSERT INTO fields VALUES (7, ?, ?)", enumerate(fields))
        else:
            names = {id: {"name": name} for id, name in enumerate(decks, 1)}
            types = {7: {"flds": [{"name": name} for name in fields]}}
            database.execute(
                "INSERT INTO col VALUES (?, ?)", [json.dumps(names), json.dumps(types)]
            )
        database.executescript(extra_sql)
        return database.serialize()
