#!/usr/bin/env bash
# Zip this, run_autograder and Parlour's wheel, with no folder round them, for Gradescope.
set -euo pipefail

# The default image has Python 3.10, which is too old. uv finds a later one, or downloads it.
python3 -m pip --version || { apt-get update && apt-get install -y python3-pip; }
python3 -m pip install --target /autograder/uv uv
export UV_PYTHON_INSTALL_DIR=/autograder/python
/autograder/uv/bin/uv venv --python 3.11 /autograder/parlour
/autograder/uv/bin/uv pip install --python /autograder/parlour --compile-bytecode --no-cache \
    /autograder/source/parlour-*.whl
/autograder/parlour/bin/parlour --version
