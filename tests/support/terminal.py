"""Runs the real command line in this process, as one of several computers. It starts no program."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from recreo import cli
from recreo.core.errors import RecreoError
from tests.support.school import at


class Done(NamedTuple):
    status: int
    out: str
    err: str


class Computer:
    def __init__(self, folder):
        self.folder = folder

    def attempt(self, *args, typed=""):
        out, err = io.StringIO(), io.StringIO()
        with (
            at(self.folder),
            patch("sys.stdin", io.StringIO(typed)),
            redirect_stdout(out),
            redirect_stderr(err),
        ):
            try:
                status = cli.run(list(map(str, args)))
            except RecreoError as refusal:
                return Done(1, out.getvalue(), str(refusal))
        return Done(status, out.getvalue(), err.getvalue())

    def __call__(self, *args, typed=""):
        """Returns what the command printed, which must have succeeded."""
        done = self.attempt(*args, typed=typed)
        assert done.status == 0, done
        return done.out

    def json(self, *args):
        return json.loads(self(*args, "--json"))

    def refusal(self, *args, typed=""):
        done = self.attempt(*args, typed=typed)
        assert done.status == 1, done
        return done.err
