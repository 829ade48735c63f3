"""Build the site from the files as they are. tools/build_site.py runs this on the last commit."""

import argparse
from pathlib import Path

from tools.website.build import build

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the site's files are written here")
    build(parser.parse_args().folder)
