"""Word lists that other programs write."""

import re
import zipfile
from io import BytesIO
from itertools import permutations

import pytest
import zstandard
from PIL import Image

from recreo.core.errors import RecreoError
from recreo.importing import anki_package as anki_reader
from recreo.importing import word_document as word_reader
from tests.support.spreadsheets import write_xlsx
from tests.support.word_lists import anki_package, by_theme, pairs, word_document, zipped

PAIRS = [
    ("volcán", "Montaña que echa lava, humo y ceniza."),
    ("delta", "Tierra que deja un río al llegar al mar."),
    ("isla", "Está rodeada de agua."),
]
WORDS = [word for word, _hint in PAIRS]
HEADING, INSTRUCTION = ("Heading 1", "Relieve"), "Repasa estas palabras antes de la prueba."


def paragraphs(template, style=None):
    return [(style, template.format(*pair)) for pair in PAIRS]


@pytest.mark.parametrize(
    "blocks",
    [
        [[("Término", "Significado"), *PAIRS]],
        [PAIRS],
        [[("Tabla 1",), ("N.º", "Palabra", "Pista"), *(("1", *pair) for pair in PAIRS)]],
        [[("Palabra", "Pista"), *PAIRS[:2]], ("List Bullet", "{}: {}".format(*PAIRS[2]))],
        paragraphs("{}: {}"),
        paragraphs("{} – {}", "List Number"),
        paragraphs("{}| {}", "List Bullet"),
        paragraphs("{}.| {}"),
        paragraphs("{}\n{}"),
        [text for pair in PAIRS for text in pair],
        [[(f"{word}: {hint}",) for word, hint in PAIRS]],
        [[[f"{word}\n{hint}" for word, hint in PAIRS]]],
        [[("Curso:", "5A"), ("Fecha:", "")], PAIRS],
        [block for word, hint in PAIRS for block in (("Heading 2", word), hint)],
    ],
    ids=range(14),
)
def test_a_word_document_gives_its_words_and_not_its_instructions(read, blocks):
    found = read(word_document(HEADING, "Nombre: ________", INSTRUCTION, "", *blocks))
    assert pairs(found) == PAIRS
    assert by_theme(found) == {"Relieve": WORDS}
    assert INSTRUCTION in " ".join(found.notes)


def test_each_table_of_a_document_takes_the_heading_above_it(read):
    found = read(word_document(HEADING, PAIRS[:2], ("Heading 2", "2: Costa"), PAIRS[1:]))
    assert by_theme(found) == {"Relieve": WORDS[:2], "2: Costa": WORDS[1:]}


@pytest.mark.parametrize("member", ["collection.anki21b", "collection.anki21", "collection.anki2"])
def test_an_anki_deck_of_any_age(read, member):
    notes = [(f"<b>{word}</b>", f"<div>{hint}</div><img src=a.png>") for word, hint in PAIRS]
    found = read(anki_package({"Escuela::Relieve": notes}, member))
    assert pairs(found) == PAIRS
    assert list(by_theme(found)) == ["Relieve"]
    assert "Imágenes o sonidos que se omiten: «a.png». El mazo se exportó sin ellos." in found.notes


def test_a_deck_that_asks_with_the_definition_gives_the_answer_as_the_word(read):
    assert pairs(read(anki_package({"A": [pair[::-1] for pair in PAIRS]}))) == PAIRS


def test_an_example_below_a_cards_word_is_no_part_of_it(read):
    found = read(
        anki_package({"A": [("isla<div>Vivo en una isla</div>", "Tierra<br>La rodea el mar")]})
    )
    assert pairs(found) == [("isla", "Tierra. La rodea el mar")]


def test_a_decks_fields_are_found_by_name(read):
    deck = {"A": [("1", "dog", "perro")]}
    found = read(anki_package(deck, fields=("Id", "English", "Spanish")))
    assert pairs(found) == [("perro", "dog")]


OPPOSITE = {
    "Ida": [("perro", "dog"), ("la casa", "house")],
    "Vuelta": [("cat", "gato"), ("tree", "árbol")],
}
OPPOSITE_TEXT = "#separator:tab\n#deck column:1\n" + "".join(
    f"{deck}\t{front}\t{back}\n" for deck in OPPOSITE for front, back in OPPOSITE[deck]
)


@pytest.mark.parametrize("content", [anki_package(OPPOSITE), OPPOSITE_TEXT], ids=["deck", "text"])
def test_decks_that_run_in_opposite_directions_are_named_and_turned(read, content):
    found = read(content)
    assert by_theme(found) == {"Ida": ["perro", "la casa"], "Vuelta": ["gato", "árbol"]}
    assert any("sentido contrario" in note and "«Vuelta»" in note for note in found.notes)


@pytest.mark.parametrize(
    ("field", "expected"),
    [
        ("El {{c1::oso {{c2::pardo}}}} pesca.", [("oso pardo", "El ___ pesca.")]),
        ("La {{c1,2::rana}} salta.", [("rana", "La ___ salta.")]),
        ("<!--a > b--><p>Un {{c1::<i>búho</i>}}</p><style>p{}</style>", [("búho", "Un ___")]),
        ("{{c1::Sol}} y {{c2::luna}}", [("Sol", "___ y luna"), ("luna", "Sol y ___")]),
        ("Ayer cant{{c1::amos}}", [("amos", "Ayer cant___")]),
    ],
)
def test_a_clozes_hint_is_its_sentence_with_the_gap(read, field, expected):
    assert pairs(read(f"#html:true\n{field}\t\n")) == expected


def test_a_moodle_glossary_loses_its_markup(read):
    entries = "".join(
        f"<ENTRY><CONCEPT>{word}</CONCEPT><DEFINITION><![CDATA[<p>{hint}&nbsp;</p>]]></DEFINITION></ENTRY>"
        for word, hint in PAIRS
    )
    found = read(
        f"<GLOSSARY><INFO><NAME>Relieve</NAME><ENTRIES>{entries}</ENTRIES></INFO></GLOSSARY>"
    )
    assert pairs(found) == PAIRS
    assert list(by_theme(found)) == ["Relieve"]


def test_a_question_sheet_gives_each_right_answer(read, tmp_path):
    answers = [f"Answer {number} - max 75 characters" for number in (1, 2, 3)]
    rows = [
        *[["", "Instructions"]] * 7,
        ["", "Question - max 120 characters", *answers, "Time limit", "Correct answer(s)"],
        [1, "Echa lava.", "isla", "delta", "volcán", 20, 3],
        [2, "Es una fruta.", "uva", "sal", "pera", 20, 1.3],
        [3, "El sol es frío.", True, False, "", 20, 2],
        [4, "¿Cuál?", "uno", "dos", "", 20, 3],
        [5],
    ]
    write_xlsx(tmp_path / "quiz", {"Hoja1": rows})
    found = read(None, "quiz")
    assert pairs(found) == [
        ("volcán", "Echa lava."),
        ("uva", "Es una fruta."),
        ("pera", "Es una fruta."),
    ]
    assert [each.line for each in found.skipped] == [11, 12]


@pytest.mark.parametrize("order", list(permutations(range(4))))
@pytest.mark.parametrize("marks", ["12", "AB"])
def test_a_question_sheets_columns_may_stand_in_any_order(read, tmp_path, marks, order):
    rows = [
        ["Question", f"Answer {marks[0]}", f"Answer {marks[1]}", "Correct answer(s)"],
        ["Echa lava.", "isla", "volcán", marks[1]],
    ]
    write_xlsx(tmp_path / "quiz", {"Hoja1": [[row[place] for place in order] for row in rows]})
    assert pairs(read(None, "quiz")) == [("volcán", "Echa lava.")]


def picture(kind):
    buffer = BytesIO()
    Image.new("RGB", (30, 30)).save(buffer, kind)
    return buffer.getvalue()


OFFICE_97 = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)
UNREAD = {
    "un PDF": b"%PDF-1.7\nsol\n",
    "una imagen, y": picture("PNG"),
    "una imagen": picture("JPEG"),
    "imagen": picture("GIF"),
    "Word 97": OFFICE_97 + "WordDocument".encode("utf-16-le"),
    "contraseña": OFFICE_97 + "EncryptedPackage".encode("utf-16-le"),
    "RTF": b"{\\rtf1 sol}",
    "de JClic": zipped({"rios.jclic": "<JClicProject/>"}),
    "JClic": '<?xml version="1.0"?><JClicProject/>',
    "presentación": zipped({"ppt/presentation.xml": ""}),
    "comprimido": zipped({"lista.txt": "sol"}),
    "página web": "<!DOCTYPE html><html><table>".encode("utf-16"),
    "JSON": '[{"word": "sol"}]',
    "no contiene texto": bytes(range(256)) * 4,
}


@pytest.mark.parametrize("name", UNREAD)
def test_a_kind_that_is_not_read_is_named_and_not_called_damaged(read, name):
    with pytest.raises(RecreoError, match=name) as caught:
        read(UNREAD[name])
    assert "dañado" not in str(caught.value)


@pytest.mark.parametrize(
    "content",
    [
        word_document("sol")[:5000],
        zipped({"word/document.xml": "<a"}),
        zipped({"collection.anki21b": "no zstd"}),
        zipped({"collection.anki2": "no database" * 100}),
        anki_package(
            {}, extra_sql="DROP TABLE notes; CREATE VIEW notes AS SELECT 1 id, 1 mid, '' flds"
        ),
    ],
    ids=range(5),
)
def test_damage_is_called_damage(read, content):
    with pytest.raises(RecreoError, match="dañado"):
        read(content)


@pytest.mark.parametrize(
    "parts",
    [
        {"word/document.xml": bytes(2_000_000)},
        {"collection.anki2": bytes(2_000_000)},
        {
            "collection.anki21b": zstandard.ZstdCompressor(write_content_size=False).compress(
                bytes(2_000_000)
            )
        },
    ],
    ids=range(3),
)
def test_what_unpacks_past_the_limit_is_refused_unread(read, monkeypatch, parts):
    monkeypatch.setattr(anki_reader, "MAX_UNPACKED", 1_048_576)
    monkeypatch.setattr(word_reader, "MAX_UNPACKED_TEXT", 1_048_576)
    with pytest.raises(RecreoError, match=r"descomprimido.*1 MB"):
        read(zipped(parts))


CONTROL = "<w:sdt><w:sdtPr><w:alias w:val='x'/></w:sdtPr><w:sdtContent>{}</w:sdtContent></w:sdt>"
DELETED = "<w:del><w:r><w:delText>no</w:delText></w:r></w:del>"
PROMPT = "<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent><w:r><w:t>Escribe</w:t></w:r></w:sdtContent></w:sdt>"  # noqa: E501
TEXT_BOX = "<w:p><w:r><w:pict><w:txbxContent>{}</w:txbxContent></w:pict></w:r></w:p>"


@pytest.mark.parametrize("in_table", [False, True])
@pytest.mark.parametrize(
    ("tag", "wrapper"),
    [
        ("r", DELETED + "<w:ins>{}</w:ins>"),
        ("r", "<w:moveFrom>{0}</w:moveFrom><w:moveTo>{0}</w:moveTo>"),
        ("r", "<w:smartTag>{}</w:smartTag>" + PROMPT),
        ("p", TEXT_BOX),
        *((tag, CONTROL) for tag in ("r", "p", "tc", "tr", "tbl")),
    ],
)
def test_a_document_reads_alike_with_tracked_changes_controls_or_text_boxes(
    read, in_table, tag, wrapper
):
    table = [["Palabra", "Definición"], *map(list, PAIRS)]
    plain = word_document(table) if in_table else word_document(*(f"{w}: {h}" for w, h in PAIRS))
    with zipfile.ZipFile(BytesIO(plain)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    parts["word/document.xml"] = re.sub(
        f"<w:{tag}>.*?</w:{tag}>",
        lambda found: wrapper.format(found[0]),
        parts["word/document.xml"].decode(),
    )
    assert pairs(read(zipped(parts))) == list(PAIRS)
