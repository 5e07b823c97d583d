"""The entry point of the USB build's program, which PyInstaller makes."""

import multiprocessing
import sys

from recreo.__main__ import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # Worker processes start by running this same program.
    sys.exit(main())
