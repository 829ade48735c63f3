"""The course as a static site. tools/build_site.py builds it, and docs/site.md describes it."""

from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
MODULES = ROOT / "web" / "node_modules"
