"""Runs each argument as a `recreo` command. They share a process, since qemu starts slowly."""

import sys

from recreo.cli import run

if __name__ == "__main__":
    sys.exit(any(run(command.split()) for command in sys.argv[1:]))
