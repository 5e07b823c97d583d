"""Every script and style under src/ keeps to what Chrome 69 and iOS 12.2 have.

ESLint's parser checks the syntax. The rest is a list of the newer features that are easy to
reach for, so it cannot prove that a page works there.
"""

import os
import re
import shutil
import subprocess
from collections import Counter
from pathlib import Path

from make_emoji import needed

from recreo.exercises.web import FOLDER, emoji_file
from tests.support.command import require

ROOT = Path(__file__).parents[2]
NEWER_SCRIPT = [
    r"\?\.[A-Za-z_(\[]|\?\?|\|\|=|&&=",
    r"\(\?<",  # A regular expression that looks behind, or names a group.
    r"\.(at|replaceAll|matchAll|findLast|findLastIndex|toSorted|toReversed|toSpliced)\(",
    r"\.(replaceChildren|showModal|requestSubmit|animate|getAnimations|randomUUID)\(",
    r"\.(ariaLabel|ariaPressed|ariaHidden|inert|submitter)\b",
    r"\b(Object\.(fromEntries|hasOwn|groupBy)|Promise\.(allSettled|any|withResolvers))\b",
    r"\b(AbortSignal\.\w+|Intl\.(ListFormat|PluralRules|RelativeTimeFormat|Segmenter))\b",
    r"\b(globalThis|structuredClone|queueMicrotask|BigInt|ResizeObserver|BroadcastChannel)\b",
    r"\b(requestIdleCallback|CompressionStream|DecompressionStream|WeakRef)\b",
    r"""addEventListener\(["']pointer""",
    r"""<dialog|["']dialog[."']\S*\)""",
]
NEWER_STYLE = [
    r"(?<![\w-])(min|max|clamp|color-mix|oklch|light-dark)\(",
    r":(is|where|has)\(|:not\([^)]*[, ]|&",
    r"@(container|layer|property)\b|@media[^{]*[<>]",
    r"[{;]\s*(inset|aspect-ratio|accent-color|translate|rotate|scale|text-wrap)\s*:",
    r"\b(margin|padding|border|inset)-(inline|block)\s*:",
    r"overflow-wrap:\s*anywhere|overflow:\s*clip",
]
NEED_WEBKIT = {
    **{name: rf"{name}\s*:" for name in ("appearance", "clip-path", "user-select", "mask")},
    "sticky": "sticky",
}


def too_new_in_script(text):
    code = re.sub(r"(?m)(^|\s)//.*", "", text)
    return [found[0] for rule in NEWER_SCRIPT for found in re.finditer(rule, code)]


def too_new_in_style(text):
    css = re.sub(r"(?s)/\*.*?\*/", "", text)
    faults = [found[0] for rule in NEWER_STYLE for found in re.finditer(rule, css)]
    for selector, block in re.findall(r"([^{}]*)\{([^{}]*)\}", css):
        is_grid = re.search(r"display:\s*(inline-)?grid|grid-template", block)
        if re.search(r"(?<![\w-])(row-|column-)?gap\s*:", block) and not is_grid:
            faults.append(f"gap outside a grid, in {selector.strip()}")
        if re.search(r"\d[dsl]v[hw]", block) and not re.search(r"\dv[hw]", block):
            faults.append(f"no fallback for a unit, in {selector.strip()}")
        if ":focus-visible" in selector and not all(
            ":focus-visible" in each for each in selector.split(",")
        ):
            faults.append(f"an unknown selector voids all of {selector.strip()}")
        faults += [
            f"{name} with no -webkit-"
            for name, rule in NEED_WEBKIT.items()
            if re.search(rf"(?<![\w-]){rule}", block) and f"-webkit-{name}" not in block
        ]
    return faults


def too_new_in(path):
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".css":
        return too_new_in_style(text)
    styles = re.findall(r"(?s)<style[^>]*>(.*?)</style>", text) if path.suffix == ".html" else []
    return too_new_in_script(text) + too_new_in_style("".join(styles))


def eslint(*arguments, typed=""):
    # A Node.js that is not Debian's does not look for Debian's modules.
    variables = {**os.environ, "NODE_PATH": "/usr/share/nodejs"}
    command = [require(shutil.which("eslint"), "ESLint"), "--format", "unix", *arguments]
    return subprocess.run(
        command, cwd=ROOT, env=variables, input=typed, capture_output=True, text=True
    )


def test_no_page_uses_a_newer_feature():
    paths = [x for x in (ROOT / "src").rglob("*") if x.suffix in (".js", ".css", ".html")]
    assert {"taps.js", "host.css", "live_host.html"} <= {path.name for path in paths}
    assert {path.name: faults for path in paths if (faults := too_new_in(path))} == {}


def test_the_rules_can_fail():
    scripts = ["a?.b", "a ?? b", "list.at(-1)", "AbortSignal.timeout(5)", "/(?<=a)b/", "<dialog>"]
    styles = [
        "p { display: flex; gap: 1px; }",
        "p { width: min(1px, 2vw); }",
        "p { inset: 0; }",
        "p { height: 100dvh; }",
        "p { position: sticky; }",
        "p:has(b) { color: red; }",
        "a:hover, a:focus-visible { color: red; }",
    ]
    assert [each for each in scripts if not too_new_in_script(each)] == []
    assert [each for each in styles if not too_new_in_style(each)] == []
    assert too_new_in_style("p { display: grid; gap: 1px; grid-auto-rows: minmax(0, 1fr); }") == []


def test_the_scripts_pass_the_linter_whose_parser_refuses_newer_syntax():
    done = eslint("src")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Parsing error" in eslint("--stdin", typed="export class A { field = 1; }").stdout


def test_the_shared_scripts_can_be_joined_into_one():
    text = "\n".join(path.read_text(encoding="utf-8") for path in FOLDER.glob("*.js"))
    names = re.findall(r"(?m)^(?:export )?(?:async )?(?:function|const|let) (\w+)", text)
    assert Counter(names).most_common(1)[0][1] == 1
    assert not re.search(r"(?m)^export (?!function|const)|^import [^;\n]*$", text)


def test_every_built_in_emoji_has_an_image():
    assert set(map(emoji_file, needed())) == set((FOLDER / "emoji").glob("*.png"))
