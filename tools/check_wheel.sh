#!/bin/bash
# Install the wheel with only the dependencies that it declares, and do the main job outside
# the checkout. Needs uv.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
uv build --quiet --wheel --out-dir "$scratch" "$(dirname "$0")/.."
cd "$scratch"
uv run --quiet --isolated --no-project --with ./*.whl python - <<'PYTHON'
import svmlib
from IPython.core.formatters import DisplayFormatter

assert "site-packages" in svmlib.__file__, svmlib.__file__
for language in "en", "zh":
    svmlib.set_language(language)
    for name in "penguins", "li_hang_7_1":
        X, y = svmlib.datasets.load(name)
        shown, _ = DisplayFormatter().format(svmlib.explore(X, y))
        assert {"image/png", "application/vnd.jupyter.widget-view+json"} <= set(shown)
assert svmlib.solve(X, y, exact=True).b == -2
assert abs(svmlib.cvxpy_dual(X, y)[0] - 1 / 4) < 1e-4
print("The wheel does the main job outside the checkout.")
PYTHON
