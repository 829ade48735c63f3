#!/bin/bash
# Do what Binder does, in a temporary folder: build the environment from the last commit,
# run postBuild, and execute every lesson. Needs micromamba.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
git clone --quiet "$(dirname "$0")/.." "$scratch/home"
cd "$scratch/home"
micromamba create --yes --quiet --prefix "$scratch/env" --file binder/environment.yml

# postBuild writes settings to the home folder, which on Binder is the checkout.
inside() { micromamba run --prefix "$scratch/env" env HOME="$PWD" "$@"; }
inside binder/postBuild
inside test -f "$scratch/env/share/jupyter/lab/settings/overrides.d/svmlib.json"
inside jupyter execute notebooks/*/*.ipynb
echo "Binder's environment builds, and runs every lesson."
