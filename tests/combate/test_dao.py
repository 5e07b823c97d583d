from uuid import uuid4

import pytest
import sqlalchemy as sa
from sqlalchemy.schema import CreateTable

from recreo.combate import BusinessException, Guerrero, Hechicero, PersonajeDAO
from recreo.combate.character import Character
from recreo.combate.database import PERSONAJES, initialise, select_by_id
from recreo.combate.roster import Roster
from recreo.combate.roster_file import export_roster, import_roster
from recreo.core.database_url import parse_url
from recreo.core.errors import RecreoError
from tests.support.command import recreo
from tests.support.postgres import PASSWORD, running_postgres

SCRIPT = """CREATE TABLE {table} (id int NOT NULL, nombre varchar(150) NOT NULL,
    nivel smallint NOT NULL, clase smallint NOT NULL, titulo varchar(500) NULL,
    CONSTRAINT PK_PERSONAJES PRIMARY KEY (id))"""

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
    return request.getfixturevalue("postgres")


def test_combate_db_is_made_on_first_use_with_its_two_characters(home):
    falcorn, wizard = obtener(1), obtener(2)
    assert (type(falcorn), str(falcorn)) == (Guerrero, "Falcorn, Defender of the Alliance")
    assert (type(wizard), str(wizard), wizard.nivel) == (Hechicero, "NWBZPWNR", 1)
    execute(f"sqlite:///{home / 'COMBATE_DB'}", "DELETE FROM PERSONAJES WHERE id = 2")
    assert obtener(2) is None


@pytest.mark.parametrize("table", ["PERSONAJES", '"PERSONAJES"'])
def test_an_existing_database_is_read_as_it_is(url, table, monkeypatch):
    rows = "(7, ' Iñigo ', 12, 2, 'el Sabio'), (8, 'X', 1, 3, NULL), (9, 'Y', 0, 1, NULL)"
    execute(url, SCRIPT.format(table=table), f"INSERT INTO {table} VALUES {rows}")
    monkeypatch.setenv("RECREO_COMBATE_DB", url)
    assert (str(obtener(7)), obtener(7).puntos_de_poder) == ("Iñigo, el Sabio", 1320)
    assert obtener(1) is obtener(10**30) is None
    with pytest.raises(BusinessException, match="clase es 3"):
        obtener(8)
    with pytest.raises(BusinessException, match=r"id 9.*nivel"):
        obtener(9)
    assert not initialise(url)
    with connect(url) as connection:
        assert len(sa.inspect(connection).get_table_names()) == 1
        assert connection.exec_driver_sql(f"SELECT count(*) FROM {table}").scalar() == 3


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


def test_a_roster_import_is_all_or_nothing_repeatable_and_reads_its_own_export(url, tmp_path):
    initialise(url)
    roster, path = Roster(url), tmp_path / "p.csv"
    before = roster.all()
    content = "Mi clase;;\r\nCLASE;Nombre;Nivel;Título\r\n"
    content += "Guerrera;=Ñusta;4,0;la Audaz\r\n;;;\r\n2;falcorn;9\r\n"
    path.write_bytes((content + "1;Mal;0\r\n").encode("cp1252"))
    with pytest.raises(RecreoError, match=r"Línea 6.*entre 1 y 100"):
        import_roster(roster, path)
    assert roster.all() == before
    path.write_bytes(content.encode("cp1252"))
    expected = [Character(1, "falcorn", 9, 2), before[1], Character(3, "=Ñusta", 4, 1, "la Audaz")]
    for _time in range(2):
        import_roster(roster, path)
        assert roster.all() == expected
    export_roster(roster, path)
    roster.remove(3)
    import_roster(roster, path)
    assert roster.all() == expected


def test_an_import_keeps_absent_columns_and_refuses_to_fuse_namesakes(tmp_path):
    roster, path = Roster(), tmp_path / "p.csv"
    path.write_text("nombre,clase\nFalcorn,Hechicero\n")
    import_roster(roster, path)
    assert roster.get(1) == Character(1, "Falcorn", 1, 2, "Defender of the Alliance")
    path.write_text("nombre,clase\nAna,1\nana,2\n")
    with pytest.raises(RecreoError, match=r"Línea 3.*se repite"):
        import_roster(roster, path)
