"""Sets Recreo up if needed, then runs it: python3 scripts/run.py [ARGS]"""

import os
import subprocess
import sys

import environment

if __name__ == "__main__":
    environment.prepare(for_tests=False)
    command = [environment.program("recreo"), *sys.argv[1:]]
    if os.name == "nt":  # On Windows, exec returns to the prompt while the program still runs.
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
