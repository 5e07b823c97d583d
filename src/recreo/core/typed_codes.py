"""Makes and reads the short random codes that pupils copy from a projector or from a card."""

import secrets

_SIGNS = "ACDEFHJKMNPRTUVWXY3479"  # No two of these look alike.


def random_code(length: int) -> str:
    return "".join(secrets.choice(_SIGNS) for _sign in range(length))


def code_in(typed: str) -> str:
    """Returns a typed code in capitals, without its spaces and punctuation."""
    return "".join(filter(str.isalnum, typed)).upper()
