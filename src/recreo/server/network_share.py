"""Keeps the server's SQLite database off folders that another computer shares.

The server uses SQLite's write-ahead log, which needs shared memory and reliable file locks. A
network file system gives neither, and the database can be corrupted without any error.
"""

import sys
from pathlib import Path

import psutil

from recreo.core.errors import RecreoError
from recreo.core.i18n import _

if sys.platform == "win32":
    from recreo.core import windows

_NETWORK_FILE_SYSTEMS = (
    *("afpfs", "cifs", "davfs", "fuse.gvfsd-fuse", "fuse.sshfs"),
    *("nfs", "nfs4", "smb3", "smbfs", "webdav"),
)


def require_local_disk(database: Path) -> None:
    """Raises a RecreoError if the database's file is, or would be, on a network share."""
    if _is_on_network_share(database.resolve()):
        message = _(
            "«{path}» está en una carpeta de red, donde la base de datos del servidor se puede "
            "dañar. Comparte desde un equipo que guarde los datos en su propio disco, o elige "
            "otro lugar con --db o RECREO_SERVER_DB."
        )
        raise RecreoError(message.format(path=database))


def _is_on_network_share(path: Path) -> bool:
    if sys.platform == "win32":
        return windows.is_network_drive(path.anchor)
    kinds = {Path(mount.mountpoint): mount.fstype for mount in psutil.disk_partitions(all=True)}
    nearest_mount = next((folder for folder in path.parents if folder in kinds), None)
    return nearest_mount is not None and kinds[nearest_mount] in _NETWORK_FILE_SYSTEMS
