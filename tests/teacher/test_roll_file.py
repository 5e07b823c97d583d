import openpyxl
import pytest
from PySide6.QtWidgets import QComboBox

from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.importing.roll_file import RollFile
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.teacher.presentation.activity import TeacherActivity
from tests.support.command import recreo, recreo_json
from tests.support.user import User


@pytest.fixture
def read(tmp_path):
    def write_and_read(content):
        (tmp_path / "lista.csv").write_bytes(content.encode())
        return RollFile(tmp_path / "lista.csv").read()

    return write_and_read


@pytest.mark.parametrize(
    ("content", "group"),
    [
        ("Ana Peña\nLuis Díaz\n", ""),
        ("1. Ana Peña\r\n\r\n2. Luis Díaz", ""),
        ("Lista de 5A\n\n1. Ana Peña\n2. Luis Díaz\n", ""),
        ("Ana Peña, Luis Díaz", ""),
        ("Nombre del estudiante;Nombre del acudiente\nAna Peña;Eva\nLuis Díaz;Ema\nTotal: 2\n", ""),
        ("Nombre\nAna Peña\nLuis Díaz\n", ""),
        ("Apellidos y nombres\nPeña, Ana\nDíaz, Luis\n", ""),
        ("N°;Apellido y nombre\n1;Peña, Ana\n2;Díaz, Luis\nTotal;2\n", ""),
        ("Grado;5;Sección;A\nAlumno/a;Curso\nAna Peña;5A\nLuis Díaz;5A\n", "5A"),
        ("Lista 2026;;;\nN;Apellidos;Nombres;Curso\n1;Peña;Ana;5A\n2;Díaz;Luis;5A\n", "5A"),
        ("1,Ana Peña,5A,ana@example.org\n2,Luis Díaz,5A,luis@example.org\n", "5A"),
        ("1;Ana Peña;5;A\n2;Luis Díaz;5;A\n", "5 A"),
        ("División;Nombre;Año\nA;Ana Peña;5\nA;Luis Díaz;5\n", "5 A"),
        ("Nombre;Grado;Grupo\nAna Peña;5;5A\nLuis Díaz;5;5A\n", "5A"),
        ("Nombre;Año;Grupo\nAna Peña;2026;5A\nLuis Díaz;2026;5A\n", "5A"),
        ("Nombre;Año;Curso;División\nAna Peña;2026;5;5\nLuis Díaz;2026;5;5\n", "5 5"),
    ],
)
def test_names_and_groups_are_read_however_the_roll_is_laid_out(read, content, group):
    pupils = [(pupil.name, pupil.group) for pupil in read(content).pupils]
    assert pupils == [("Ana Peña", group), ("Luis Díaz", group)]


def test_everything_that_a_roll_says_is_kept(read):
    roll = read(
        "N.º;Matrícula;Apellido paterno;Apellido materno;Nombre(s);Grado;Sección\n"
        "7;A0412;Quispe;Rojas;Luz Elena;3°;B\n"
    )
    assert roll.pupils == [Details("Luz Elena", "Quispe Rojas", "3° B", 7, "A0412", on_roll=True)]


@pytest.mark.parametrize("content", ["3. Ana\n4) Luis\n", "3;Ana\n4;Luis\n"])
def test_a_list_with_no_header_keeps_its_numbers(read, content):
    assert [pupil.number for pupil in read(content).pupils] == [3, 4]


def test_each_sheet_of_a_workbook_is_a_group(tmp_path):
    book = openpyxl.Workbook()
    for group, name in (("5A", "Ana"), ("5B", "Luis")):
        book.create_sheet(group).append([1, name])
    book.save(tmp_path / "listas.xlsx")
    pupils = RollFile(tmp_path / "listas.xlsx").read().pupils
    assert [(each.name, each.group) for each in pupils] == [("Ana", "5A"), ("Luis", "5B")]


def test_the_name_of_a_workbooks_only_sheet_is_no_group(tmp_path):
    book = openpyxl.Workbook()
    book.active.append([1, "Ana"])
    book.save(tmp_path / "lista.xlsx")
    assert RollFile(tmp_path / "lista.xlsx").read().lacks_groups


def test_a_roll_of_surnames_alone_takes_them_for_names(read):
    assert [pupil.name for pupil in read("Apellidos\nPeña\nDíaz\n").pupils] == ["Peña", "Díaz"]


def test_one_name_and_number_in_two_groups_is_no_repeat(read):
    roll = read("Nro;Nombre;Grupo\n1;Ana;5A\n1;Ana;5B\n")
    assert [pupil.group for pupil in roll.pupils] == ["5A", "5B"]


def test_a_column_that_is_left_out_is_named(read):
    assert read("Nombre;DNI\nAna;123\n").notes == ["Columnas que no se usan: DNI."]


def test_a_repeated_line_counts_once_and_says_so(read):
    roll = read("Código;Nombre\n1001;Ana\n1001;Ana\n")
    assert len(roll.pupils) == 1
    assert "repetido" in roll.notes[-1]


def test_a_repeated_name_with_no_code_is_two_pupils_and_says_so(read):
    roll = read("Ana\nLuis\nAna\n")
    assert len(roll.pupils) == 3
    assert "personas distintas" in roll.notes[0]


@pytest.mark.parametrize("content", ["Ana\n" + "x" * 70, "Nro;Nombre\ntres;Ana\n"])
def test_a_bad_cell_gives_its_line(read, content):
    with pytest.raises(RecreoError, match="Línea 2"):
        read(content)


@pytest.mark.parametrize("count", [0, 10_100])
def test_an_empty_or_endless_roll_is_refused(read, count):
    with pytest.raises(RecreoError, match="entre 1 y 10000"):
        read("Grupo;Nombre\n" + "5A;Ana\n" * count)


def test_a_signature_below_a_numbered_roll_is_named_and_left_out(read):
    roll = read("N.º;Nombre\n1;Ana Paz\n2;Leo Gil\n3;Eva Sol\n;Luz Mar\n;Firma del docente\n")
    assert [pupil.name for pupil in roll.pupils] == ["Ana Paz", "Leo Gil", "Eva Sol", "Luz Mar"]
    assert "«Firma del docente»" in roll.notes[-1]


def test_a_numbered_roll_may_put_surnames_before_a_comma(read):
    roll = read("Lista de 3A\n1. Paz Gil, Ana\n2. Ruiz, Leo\n")
    assert [pupil.name for pupil in roll.pupils] == ["Ana Paz Gil", "Leo Ruiz"]


@pytest.mark.parametrize(
    "names", [("Ana Paz", "Luis Sol", "Eva Mar"), ("Paz, Ana", "Sol, Luis", "Mar, Eva")]
)
def test_a_line_with_no_number_in_a_numbered_roll_is_named_in_a_note(read, names):
    roll = read("Quinto A\n1. {}\n2. {}\nInes Luna\n3. {}\n".format(*names))
    assert [pupil.name for pupil in roll.pupils] == ["Ana Paz", "Luis Sol", "Eva Mar"]
    assert roll.notes == ["Se omite, por no tener número de lista: «Quinto A», «Ines Luna»."]


@pytest.mark.parametrize(
    "titles",
    [
        "APELLIDO1;APELLIDO2",
        "Ap. Paterno;Ap. Materno",
        "Paterno;Materno",
        "1er apellido;2do apellido",
    ],
)
def test_two_surnames_are_read_under_an_office_s_titles(read, titles):
    (pupil,) = read(f"N.L.;{titles};Nombre;Unidad\n7;Paz;Sol;Ana;5A\n").pupils
    assert pupil == Details("Ana", "Paz Sol", "5A", 7, None, True)


@pytest.mark.parametrize("other", ["VARONES", "Media de la clase", "Promedio", "FIRMA DEL DOCENTE"])
def test_a_section_an_average_or_a_signature_is_no_pupil(read, other):
    roll = read(f"Orden;Nombre\n1;Ana Paz\n;{other}\n2;Luis Sol\n")
    assert [pupil.name for pupil in roll.pupils] == ["Ana Paz", "Luis Sol"]


def test_a_name_with_no_number_among_numbered_rows_is_kept_and_pointed_out(read):
    roll = read("Orden;Nombre\n1;Ana Paz\n2;Luis Sol\n;Eva Mar\n")
    assert len(roll.pupils) == 3
    assert roll.notes == ["Revisa estos nombres, que no tienen número de lista: «Eva Mar»."]


@pytest.mark.parametrize(
    ("content", "groups"),
    [
        (
            'Estudiante,Grupo,Apellidos,Nombre\n"Paz, Ana",5A,Paz,Ana\n"Sol, Leo",5A,Sol,Leo',
            "5A 5A",
        ),
        ("Nombre completo;Nombres;Apellidos\nAna Paz;Ana;Paz\nLeo Sol;Leo;Sol", " "),
        ("Apellido1;Nombre1;Nombre2;Grupo\nPaz;Ana;;401\nSol;Leo;-;402", "401 402"),
        ("username,firstname,lastname\napaz,Ana,Paz\nlsol,Leo,Sol", " "),
        (f"Nombre;Curso;Unidad\nAna Paz;1º de {'muy ' * 20}largo;1BA\nLeo Sol;2º ESO;2C", "1BA 2C"),
        ("Nombre;Curso;Unidad\nAna Paz;1º ESO;1A\nLeo Sol;1º Bach;1A", "1º ESO 1A 1º Bach 1A"),
        (
            "Desc Grado;Letra Curso;Nombres\n5° básico;A;Ana Paz\n6° básico;B;Leo Sol",
            "5° básico A 6° básico B",
        ),
        ("Nombre;Estado\nAna Paz;Activo\nEva Mar;Trasladada\nLeo Sol;", " "),
        ("Nombre;Fecha Retiro\nAna Paz;01-01-1900\nEva Mar;03-05-2026\nLeo Sol;", " "),
        ('Student,ID\n  Points Possible,\n"Paz, Ana",1\n"Sol, Leo",2\n"Student, Test",3', " "),
        ("Nombre;Grupo;Nombre\nAna Paz;5A;Rosa\nNombre;Grupo;Nombre\nLeo Sol;5B;Juan", "5A 5B"),
    ],
)
def test_an_offices_export_gives_its_pupils_and_nothing_else(read, content, groups):
    pupils = read(content).pupils
    assert [each.name for each in pupils] == ["Ana Paz", "Leo Sol"]
    assert " ".join(each.group for each in pupils) == groups


def test_a_withdrawn_pupil_is_named_and_a_long_cell_is_blamed_itself(read):
    assert "retirados: «Eva»" in read("Nombre;Estado\nAna;\nEva;RETIRADO").notes[0]
    with pytest.raises(RecreoError, match="Línea 2: El grupo «xxx"):
        read(f"Nombre;Grupo\nAna;{'x' * 70}")


@pytest.mark.parametrize(
    ("sheets", "pupils"),
    [
        ({"Faltas": ["Leo", "Leo"], "Lista": ["Ana", "Leo", "Eva"]}, ["Ana", "Leo", "Eva"]),
        ({"5A": ["Ana"], "Retirados": ["Leo"], "Docentes": ["Eva"]}, ["Ana"]),
        ({"Todos": ["Ana", "Leo"], "5A": ["Ana"], "5B": ["Leo"]}, ["Ana 5A", "Leo 5B"]),
        ({"5A": ["Ana", "Leo"], "5B": ["Ana"]}, ["Ana 5A", "Leo 5A", "Ana 5B"]),
    ],
)
def test_a_sheet_that_repeats_the_others_is_no_roll(tmp_path, sheets, pupils):
    book = openpyxl.Workbook()
    for title, names in sheets.items():
        sheet = book.create_sheet(title)
        for name in ("Nombre", *names):
            sheet.append([name])
    book.save(tmp_path / "a.xlsx")
    assert [
        f"{x.name} {x.group}".strip() for x in RollFile(tmp_path / "a.xlsx").read().pupils
    ] == pupils


def test_unclear_columns_are_asked_about_by_the_command_and_by_the_window(tmp_path, open_window):
    (path := tmp_path / "a.csv").write_text("TARDE;402;PAZ;ANA;F\nTARDE;402;SOL;LEO;M\n")
    assert "3: «PAZ»" in recreo("players", "import", path).stderr
    done = recreo_json("players", "import", path, "--columns=-,group,surname,name", "--dry-run")
    assert (done["added"], Players(Database()).all()) == (2, [])

    def say_what_they_are(dialog):
        names = ("No usar", "Grupo", "Apellido", "Nombre", "No usar")
        for box, name in zip(dialog.findChildren(QComboBox), names, strict=True):
            box.setCurrentText(name)
        User(user.qtbot, dialog).click("Aceptar")

    user = import_in_window(open_window, path)
    assert not user.button("Importar").isEnabled()
    assert "Dilo en «Columnas…»" in user.text
    with user.answering(say_what_they_are):
        user.click("Columnas…")
    user.click("Importar")
    assert [each.caption for each in Players(Database()).all()] == [
        "ANA PAZ (402)",
        "LEO SOL (402)",
    ]


def import_in_window(open_window, path):
    user = open_window(TeacherActivity)
    user.click("Estudiantes y grupos")
    with user.answering(path):
        user.click("Importar lista…")
    return user


def test_she_picks_her_groups_from_a_whole_school_and_then_searches_them(tmp_path, open_window):
    rows = (f"{10_000 + n};Nombre{n};{n // 40}A" for n in range(10_000))
    (path := tmp_path / "a.csv").write_text("\n".join(["Código;Nombre;Grupo", *rows]), "utf-8")
    assert "--only" in recreo("players", "import", path).stderr
    assert recreo_json("players", "import", path, "--only", "7a", "--dry-run")["added"] == 40
    user = import_in_window(open_window, path)
    user.wait_until(lambda: "Tus grupos" in user.text)
    for row in (1, 2):
        user.click_row("Grupos", row)
    user.click("Importar")
    assert len(user.rows("Estudiantes")) == 80
    user.field("Ver el grupo").setFocus()
    user.press("End")
    assert set(user.rows("Estudiantes", 1)) == {"2A"}
    user.fill("Buscar por nombre o código", "10099", confirm=False)
    assert user.rows("Estudiantes") == ["Nombre99"]
    with user.answering("Deshacer"):
        user.click("Deshacer la importación")
    assert (Players(Database()).all(), user.buttons("Deshacer la importación")) == ([], [])
