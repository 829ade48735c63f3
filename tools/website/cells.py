"""Run a lesson's code cells, and write their outputs as the site shows them.

They run in this process and not in a kernel, because the site needs the explorer itself where a
notebook keeps only its picture.
"""

import ast
from contextlib import redirect_stdout
from html import escape
from io import StringIO
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
from IPython.lib.pretty import pretty
from PIL import Image

from svmlib import Exercise, Explanation, Explorer
from svmlib.text import say
from svmlib.view.forms.solution import describe
from tools.website.mounts import mount, of_exercise, of_explorer, raw

DPI = 100
SHARPNESS = 2  # a picture's pixels for each of the page's
PHONE = (3.7, 3.7)  # inches; shrunk from a wider figure, labels are too small


def run(code: str, names: dict[str, Any], picture: Path) -> list[str]:
    """Return each output as MyST. Figures are saved under names that begin as `picture` does."""
    plt.switch_backend("agg")
    before = dict(names)
    outputs, wide = execute(code, names), save_figures(picture)
    if wide:
        with plt.rc_context():
            plt.rc("figure", figsize=PHONE)
            execute(code, before)
        narrow = save_figures(picture.with_name(f"{picture.name}-narrow"))
        outputs += map(as_picture, wide, narrow)
    return outputs


def execute(code: str, names: dict[str, Any]) -> list[str]:
    tree, value = ast.parse(code), None
    shows = isinstance(tree.body[-1], ast.Expr) and not code.rstrip().endswith(";")
    last = tree.body.pop() if shows else None
    with redirect_stdout(StringIO()) as printed:
        exec(compile(tree, "<cell>", "exec"), names)
        if isinstance(last, ast.Expr):
            value = eval(compile(ast.Expression(last.value), "<cell>", "eval"), names)
    outputs = [as_text(printed.getvalue())] if printed.getvalue() else []
    return outputs if value is None else [*outputs, as_value(value)]


def save_figures(stem: Path) -> list[Path]:
    paths = {k: stem.with_name(f"{stem.name}-{k}.png") for k in plt.get_fignums()}
    for k, path in paths.items():
        path.parent.mkdir(exist_ok=True)
        plt.figure(k).savefig(path, dpi=DPI * SHARPNESS, bbox_inches="tight")
    plt.close("all")
    return list(paths.values())


def as_value(value: Any) -> str:
    if isinstance(value, Explorer):
        return of_explorer(value)
    if isinstance(value, Exercise):
        return of_exercise(value)
    if isinstance(value, Explanation):
        return mount("solution", describe(value))
    if hasattr(value, "_repr_html_"):
        return raw(f'<div class="svm-output">{value._repr_html_()}</div>')
    return as_text(pretty(value))


def as_text(text: str) -> str:
    return raw(f'<pre class="svm-output">{escape(text.rstrip())}</pre>')


def is_text(output: str) -> bool:
    return 'class="svm-output"' in output


def as_picture(wide: Path, narrow: Path) -> str:
    def attributes(name: str, path: Path) -> str:
        with Image.open(path) as image:
            size = f'width="{image.width // SHARPNESS}" height="{image.height // SHARPNESS}"'
        return f'{name}="{path.parent.name}/{path.name}" {size}'

    source = f'<source media="(max-width: 36em)" {attributes("srcset", narrow)}>'
    image = f'<img {attributes("src", wide)} alt="{say("site.figure")}" loading="lazy">'
    return raw(f'<picture class="svm-figure">{source}{image}</picture>')
