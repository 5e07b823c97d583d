from dataclasses import replace
from uuid import uuid4

import pytest
import sqlalchemy as sa
from sqlalchemy.schema import CreateTable

from recreo.combate import BusinessException, Guerrero, Hechicero, PersonajeDAO
from recreo.combate.character import Character
from recreo.combate.database import PERSONAJES, initialise, select_by_id
from recreo.combate.roster import NEW, Roster
from recreo.combate.roster_file import export_roster, import_roster, read_roster_file
from recreo.core.database_url import parse_url
from recreo.core.errors import RecreoError
from tests.support.command import recreo
from tests.support.limits import HANG_SECONDS
from tests.support.postgres import PASSWORD, running_postgres
from tests.support.spreadsheets import write_xlsx

SCRIPT = """CREATE TABLE {table} (id int NOT NULL, nombre varchar(150) NOT NULL,
    nivel smallint NOT NULL, clase smallint NOT NULL, titulo varchar(500) NULL,
    CONSTRAINT PK_PERSONAJES PRIMARY KEY (id))"""

UNTIDY_CSV = (
    "Mi clase;;\r\nCLASE;Nombre;Nivel;Título\r\n"
    "Guerrera;=Ñusta;4,0;la Audaz\r\n;;;\r\n2;falcorn;9\r\n"
)
NUSTA = Character(3, "=Ñusta", 4, 1, "la Audaz")

obtener = PersonajeDAO.obtener_personaje_por_id


def connect(url):
    engine = sa.create_engine(parse_url(url), poolclass=sa.NullPool, isolation_level="AUTOCOMMIT")
    return engine.connect()


def execute(url, *statements):
    with connect(url) as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)


@pytest.fixture(scope="module")
def server():
    with running_postgres() as url:
        yield url


@pytest.fixture
def postgres(server):
    name = f"db_{uuid4().hex}"
    execute(f"{server}/postgres", f"CREATE DATABASE {name}")
    return f"{server}/{name}"


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, tmp_path):
    if request.param == "sqlite":
        (tmp_path / "otra.db").touch()
        return f"sqlite:///{tmp_path / 'otra.db'}"
    return request.getfixturevalue("postgres") + f"?connect_timeout={HANG_SECONDS}"


def test_combate_db_is_made_on_first_use_with_its_two_characters():
    falcorn, wizard = obtener(1), obtener(2)
    assert type(falcorn) is Guerrero
    assert str(falcorn) == "Falcorn, Defender of the Alliance"
    assert type(wizard) is Hechicero
    assert str(wizard) == "NWBZPWNR"
    assert wizard.nivel == 1


def test_a_deleted_first_character_does_not_come_back():
    Roster().remove(2)
    assert obtener(2) is None


def test_a_newer_combate_db_is_refused(home):
    obtener(1)
    execute(f"sqlite:///{home / 'COMBATE_DB'}", "PRAGMA user_version = 2")
    with pytest.raises(RecreoError, match="más nueva"):
        obtener(1)


@pytest.fixture
def existing(url, monkeypatch):
    """Names a database that the required script made, with one valid row and two invalid."""
    rows = "(7, ' Iñigo ', 12, 2, 'el Sabio'), (8, 'X', 1, 3, NULL), (9, 'Y', 0, 1, NULL)"
    execute(url, SCRIPT.format(table="PERSONAJES"), f"INSERT INTO PERSONAJES VALUES {rows}")
    monkeypatch.setenv("RECREO_COMBATE_DB", url)
    return url


def test_an_existing_database_is_read_as_it_is(existing):
    inigo = obtener(7)
    assert str(inigo) == "Iñigo, el Sabio"
    assert inigo.puntos_de_poder == 1320


def test_an_absent_id_gives_none(existing):
    assert obtener(1) is None
    assert obtener(10**30) is None


def test_an_invalid_row_is_refused_with_its_cause(existing):
    with pytest.raises(BusinessException, match="clase es 3"):
        obtener(8)
    with pytest.raises(BusinessException, match=r"id 9.*nivel"):
        obtener(9)


@pytest.mark.parametrize("table", ["PERSONAJES", '"PERSONAJES"'])
def test_a_table_in_any_letter_case_is_found_and_left_alone(url, table):
    execute(url, SCRIPT.format(table=table), f"INSERT INTO {table} VALUES (7, 'Ana', 1, 1, NULL)")
    assert not initialise(url)
    assert Roster(url).all() == [Character(7, "Ana", 1, 1)]
    with connect(url) as connection:
        assert len(sa.inspect(connection).get_table_names()) == 1


def test_a_tables_missing_columns_are_named(url):
    execute(url, "CREATE TABLE PERSONAJES (id int, nombre varchar(150), clase smallint)")
    with pytest.raises(RecreoError, match="faltan columnas: nivel, titulo"):
        obtener(1, url=url)


def test_the_table_is_created_only_when_asked(url):
    with pytest.raises(RecreoError, match="no tiene la tabla"):
        obtener(1, url=url)
    assert recreo("combate", "init", "--db", url).returncode == 0
    fight = recreo("combate", "fight", "--fast", "--db", url)
    assert "Falcorn, Defender of the Alliance lanzó" in fight.stdout


def test_the_scripts_dbo_schema_is_found(postgres):
    insert = "INSERT INTO dbo.PERSONAJES VALUES (1, 'Ana', 1, 1, NULL)"
    execute(postgres, "CREATE SCHEMA dbo", SCRIPT.format(table="dbo.PERSONAJES"), insert)
    assert str(obtener(1, url=postgres)) == "Ana"


def test_a_missing_sqlite_file_is_not_created(tmp_path):
    with pytest.raises(RecreoError, match="No existe"):
        obtener(1, url=f"sqlite:///{tmp_path / 'typo.db'}")
    assert not (tmp_path / "typo.db").exists()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda url: url.replace(PASSWORD, PASSWORD + "x"),
        lambda url: url + "_missing",
        lambda url: url.replace(f":{PASSWORD}", "") + f"?password={PASSWORD}x",
        lambda url: url.replace(PASSWORD, f"a@{PASSWORD}"),
        lambda url: url.replace("://", ":"),
        lambda url: url.replace("postgresql", "nosuchdb"),
    ],
)
def test_a_password_reaches_neither_the_screen_nor_the_log(postgres, home, spoil):
    result = recreo("combate", "fight", "--db", spoil(postgres))
    log = (home / "log.txt").read_text(encoding="utf-8")
    assert result.returncode == 1
    assert "base de datos" in result.stderr
    assert PASSWORD not in result.stdout + result.stderr + log


def test_the_statements_compile_for_sql_server():
    dialect = parse_url("mssql://servidor/COMBATE_DB").get_dialect()()
    create = " ".join(str(CreateTable(PERSONAJES).compile(dialect=dialect)).split())
    assert create == (
        "CREATE TABLE PERSONAJES ( id INTEGER NOT NULL, nombre VARCHAR(150) NOT NULL, "
        "nivel SMALLINT NOT NULL, clase SMALLINT NOT NULL, titulo VARCHAR(500) NULL, "
        "CONSTRAINT [PK_PERSONAJES] PRIMARY KEY (id) )"
    )
    query = select_by_id(PERSONAJES, 1).compile(dialect=dialect)
    assert "FROM PERSONAJES \nWHERE PERSONAJES.id = " in str(query)
    assert list(query.params.values()) == [1]


def test_the_roster_is_edited_by_command(url):
    def roster(*args):
        return recreo("combate", "roster", *args, "--db", url)

    initialise(url)
    roster("add", "O'Hara; --", "--class", "hechicera", "--level", 7)
    roster("edit", 1, "--level", 3, "--title", "")
    roster("remove", 2)
    assert "entre 1 y 100" in roster("edit", 3, "--level", 101).stderr
    assert Roster(url).all() == [Character(1, "Falcorn", 3, 1), Character(3, "O'Hara; --", 7, 2)]


def test_removing_an_absent_character_is_refused():
    with pytest.raises(BusinessException, match="id 9"):
        Roster().remove(9)


@pytest.mark.parametrize(("column", "limit"), [("nombre", 150), ("titulo", 500)])
def test_a_text_is_saved_only_if_it_fits_its_column(column, limit):
    ana = Character(3, "Ana", 1, 1)
    Roster().save([replace(ana, **{column: "a" * limit})])
    with pytest.raises(BusinessException, match=f"hasta {limit} caracteres"):
        Roster().save([replace(ana, **{column: "a" * (limit + 1)})])


def test_a_new_character_does_not_take_the_id_of_one_saved_with_it():
    Roster().save([Character(NEW, "Nueva", 1, 1), Character(3, "Tercera", 1, 1)])
    assert [each.nombre for each in Roster().all()[2:]] == ["Tercera", "Nueva"]


@pytest.fixture
def roster(url):
    initialise(url)
    return Roster(url)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "p.csv"


def test_one_bad_row_stops_the_whole_import(roster, path):
    before = roster.all()
    path.write_bytes((UNTIDY_CSV + "1;Mal;0\r\n").encode())
    with pytest.raises(RecreoError, match=r"Línea 6.*entre 1 y 100"):
        import_roster(roster, read_roster_file(path))
    assert roster.all() == before


def test_an_import_updates_by_name_and_can_be_repeated(roster, path):
    path.write_bytes(UNTIDY_CSV.encode())
    for _time in range(2):
        import_roster(roster, read_roster_file(path))
        assert roster.all() == [
            Character(1, "falcorn", 9, 2),
            Character(2, "NWBZPWNR", 1, 2),
            NUSTA,
        ]


def test_an_export_is_imported_as_it_was(roster, path):
    roster.save([NUSTA])
    before = roster.all()
    export_roster(roster, path)
    roster.remove(NUSTA.id)
    import_roster(roster, read_roster_file(path))
    assert roster.all() == before


def test_an_import_keeps_what_it_has_no_column_for(path):
    roster = Roster()
    path.write_text("nombre,clase\nFalcorn,Hechicero\n")
    import_roster(roster, read_roster_file(path))
    assert roster.get(1) == Character(1, "Falcorn", 1, 2, "Defender of the Alliance")


def test_an_import_refuses_a_name_that_the_file_repeats(path):
    path.write_text("nombre,clase\nAna,1\nana,2\n")
    with pytest.raises(RecreoError, match=r"Línea 3.*se repite"):
        import_roster(Roster(), read_roster_file(path))


def test_an_import_refuses_a_name_that_two_characters_have(path):
    Roster().save([Character(NEW, "Falcorn", 5, 2)])
    path.write_text("nombre,clase\nFalcorn,1\n")
    with pytest.raises(RecreoError, match=r"Línea 2.*se repite"):
        import_roster(Roster(), read_roster_file(path))


def test_an_import_says_which_columns_it_ignored(path):
    path.write_bytes("nombre;clase;poción\nÑusta;Hechicero;sí\nIñigo;1;también\n".encode())
    imported = import_roster(Roster(), read_roster_file(path))
    assert imported.notes == ["Columnas que no se usan: «poción»."]


def test_an_import_names_the_sheets_that_it_leaves_out(tmp_path):
    sheets = {name: [["nombre", "clase"], [name, 1]] for name in ("Uno", "Dos")}
    write_xlsx(tmp_path / "p.xlsx", sheets)
    imported = import_roster(Roster(), read_roster_file(tmp_path / "p.xlsx"))
    assert imported == (1, ["Solo se lee la primera hoja. Se omite: «Dos»."])
