import openpyxl
import pytest

from recreo.core.errors import RecreoError
from recreo.importing.roll_file import read_roll
from recreo.pupils.pupil_details import Details


@pytest.fixture
def read(tmp_path):
    def write_and_read(content):
        (tmp_path / "lista.csv").write_bytes(content.encode("cp1252"))
        return read_roll(tmp_path / "lista.csv")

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
    pupils = read_roll(tmp_path / "listas.xlsx").pupils
    assert [(each.name, each.group) for each in pupils] == [("Ana", "5A"), ("Luis", "5B")]


def test_the_name_of_a_workbooks_only_sheet_is_no_group(tmp_path):
    book = openpyxl.Workbook()
    book.active.append([1, "Ana"])
    book.save(tmp_path / "lista.xlsx")
    assert read_roll(tmp_path / "lista.xlsx").lacks_groups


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


@pytest.mark.parametrize("count", [0, 2001])
def test_an_empty_or_endless_roll_is_refused(read, count):
    with pytest.raises(RecreoError, match="entre 1 y 2000"):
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
