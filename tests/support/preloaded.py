"""What the process that `forks.py` copies has loaded. Importing this module loads it."""

import atexit
import gc
import importlib
import tempfile
from pathlib import Path

import psutil

from recreo.core.database import Database
from recreo.server.store import Store
from tests.support import empty_databases

# The command line is left out, since it translates its help as it loads.
for name in (
    *("babel.dates", "openpyxl", "pytest", "reportlab.platypus", "rich.table", "rich.progress"),
    *("recreo.replication.merging", "recreo.replication.syncing", "recreo.server.serving"),
    "tests.support.forks",
):
    importlib.import_module(name)

# A server gives its workers the lowest priority, at which other tests can starve them for minutes.
psutil.Process.nice = lambda _process, _value: None

empty_databases.install()
with tempfile.TemporaryDirectory() as folder:
    Database(Path(folder, "recreo.db"))
    Store(f"sqlite:///{folder}/server.db").close()
gc.freeze()
atexit.register(gc.unfreeze)  # The physics engine reports at exit whatever was never collected.
