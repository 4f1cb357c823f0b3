#!/usr/bin/env bash
# Gradescope runs this once, as root, from /autograder/source.
set -euo pipefail
cd "$(dirname "$0")/.."
# Compiled code under /root would be closed to the ordinary user who is to run it.
export XDG_CACHE_HOME=$PWD/cache
export DEBIAN_FRONTEND=noninteractive

python=python3
if ! python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
    python=python3.11 # Ubuntu 22.04 has it beside its own 3.10.
fi
apt-get update
packages=("$python" "$python-venv")
for wanted in {{ packages | shell_words }}; do
    if [[ $wanted == *"*"* ]]; then
        wanted=$(apt-cache pkgnames | grep -xE "${wanted/"*"/[0-9.]+}" | sort -V | tail -n 1)
    fi
    packages+=("$wanted")
done
apt-get install -y "${packages[@]}"

"$python" -m venv kit
kit/bin/python -m pip install source/*.whl

# A student's code runs as an ordinary user, who must find no answers.
chmod go= source kit/lib/python*/site-packages/kata_problems

# A toolchain that is missing or too old fails this build, and no student. 1 is a verdict.
for starter in source/starters/*; do
    {{ trial | shell_words }} "$starter" || (($? == 1))
done
