"""Where the USB build starts."""

import multiprocessing
import sys

from recreo.__main__ import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # the server's workers are this same program
    sys.exit(main())
