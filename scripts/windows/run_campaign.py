"""Prints how each campaign stage ends, first with its solution and then with no machine.

The Wine check runs this on Linux and on Windows, and compares the two outputs.
"""

from recreo.cli import run
from recreo.maquinas.play.campaign import campaign_stages

if __name__ == "__main__":
    for stage in campaign_stages():
        for machine in ([str(stage.with_suffix(".solution.json"))], []):
            run(["maquinas", "run", str(stage), *machine, "--json"])
