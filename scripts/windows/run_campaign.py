"""Prints how each stage ends, with its solution and with nothing, on whichever Python runs it."""

from recreo.cli import run
from recreo.maquinas.play.campaign import campaign_stages

if __name__ == "__main__":
    for stage in campaign_stages():
        for machine in ([str(stage.with_suffix(".solution.json"))], []):
            run(["maquinas", "run", str(stage), *machine, "--json"])
