import pytest

from recreo.core.database_url import connect_args, describe_failure, parse_url


@pytest.mark.parametrize(
    "address", ["postgresql://ana:s3creta@aula/db", "postgresql://ana@aula/db?password=s3creta"]
)
def test_a_password_that_the_driver_quotes_is_hidden(address):
    message = describe_failure(ValueError("s3creta is wrong"), parse_url(address))
    assert "s3creta" not in message
    assert "*** is wrong" in message


def test_postgresql_is_not_waited_for_for_ever():
    assert connect_args(parse_url("postgresql://aula/db")) == {"connect_timeout": 5}


def test_an_address_keeps_its_own_time_limit():
    assert connect_args(parse_url("postgresql://aula/db?connect_timeout=60")) == {}
