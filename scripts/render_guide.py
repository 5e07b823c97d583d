"""Converts the Spanish guide to an HTML page: python scripts/render_guide.py OUT"""

import sys
from pathlib import Path

from markdown_it import MarkdownIt

GUIDE = Path(__file__).parent.parent / "docs/guia-docente.md"
HEAD = """<!doctype html><html lang="es"><meta charset="utf-8"><title>Recreo: guía docente</title>
<base href="docs/">
<style>
body { max-width: 50rem; margin: 2rem auto; padding: 0 1rem; font: 1.1rem/1.5 sans-serif; }
img { max-width: 100%; }
td, th { padding: .4rem; border-bottom: 1px solid gray; text-align: left; }
</style>
"""

if __name__ == "__main__":
    body = MarkdownIt().enable("table").render(GUIDE.read_text(encoding="utf-8"))
    Path(sys.argv[1]).write_text(HEAD + body, encoding="utf-8")
