import pytest

from recreo.core.errors import RecreoError
from recreo.replication.address import as_typed, over_tls, to_url, with_host


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" 192.168. 1.20 ", "http://192.168.1.20:8765"),
        ("aula:80", "http://aula:80"),
        ("HTTP://aula:8765/", "http://aula:8765"),
        ("https://colegio.example/recreo/", "https://colegio.example/recreo"),
        ("[::1]", "http://[::1]:8765"),
    ],
)
def test_addresses_are_read_as_people_type_them(typed, url):
    assert to_url(typed) == url
    assert to_url(as_typed(url)) == url


@pytest.mark.parametrize(
    "typed", ["", "192,168,1,2", "a..b", "a:99999", "ftp://a", "a@b", "[", "ñ"]
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(RecreoError, match="no es válida"):
        to_url(typed)


@pytest.mark.parametrize(
    ("url", "secure", "by_name"),
    [
        ("http://10.0.0.2:8765", "https://10.0.0.2:8765", "http://aula:8765"),
        ("http://10.0.0.2/recreo", "https://10.0.0.2:80/recreo", "http://aula:80/recreo"),
        ("http://[::1]:8765", "https://[::1]:8765", "http://aula:8765"),
    ],
)
def test_tls_and_the_host_name_keep_the_port(url, secure, by_name):
    assert (over_tls(url), with_host(url, "aula")) == (secure, by_name)
