"""The one limit on every wait in the tests. Only a hang reaches it, however busy the machine."""

import tomllib
from pathlib import Path

_PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))

# A wait gets half of a test's time, so that it fails its test before pytest ends the whole run.
HANG_SECONDS = _PROJECT["tool"]["pytest"]["ini_options"]["faulthandler_timeout"] // 2
