"""Starts the class's server as the teacher's window does, but on loopback only.

It writes the address and the class code to the file that its argument names, and ends when that
file is deleted.
"""

import json
import sys
import time
from pathlib import Path

from recreo.core.database import Database
from recreo.core.files import write_atomically
from recreo.replication.link import required_link
from recreo.teacher import hosting

if __name__ == "__main__":
    hosting.HOST = "127.0.0.1"
    server, note = hosting.HostedServer(), Path(sys.argv[1])
    server.start(Database())
    link = required_link(Database())
    write_atomically(note, json.dumps([link.url, link.code]).encode())
    while note.exists():
        time.sleep(0.2)
    # It ends without stopping the server, as a window that is killed does.
