"""An earlier commit, to be timed in the same run as the files as they are."""

import argparse
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]


def earlier(description, folder):
    """Check out the commit of `--against` in `folder`. Return its name and place, or None."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--against", metavar="COMMIT", help="time this commit too")
    if not (commit := parser.parse_args().against):
        return None
    copy = Path(folder, "earlier")
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, copy], check=True)
    subprocess.run(["git", "checkout", "--quiet", commit], cwd=copy, check=True)
    return commit, copy
