"""Shares with the class as the teacher's window does, but on loopback, until its file is gone."""

import json
import sys
import time
from pathlib import Path

from recreo.core.files import write_atomically
from recreo.teacher import hosting

if __name__ == "__main__":
    hosting.HOST = "127.0.0.1"
    server, note = hosting.HostedServer(), Path(sys.argv[1])
    link = server.start()
    write_atomically(note, json.dumps([link.url, link.teacher().class_info().code]).encode())
    while note.exists():
        time.sleep(0.2)
    # It ends without stopping the server, as a window that is killed does.
