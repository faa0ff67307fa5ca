"""Lint and type-check the site's TypeScript. With --write, mend what Biome can."""

import subprocess
import sys

from parlour.hosts.site.build import steps


def main(*biome_options: str) -> int:
    tools = steps.node_modules() / ".bin"
    lint = [str(tools / "biome"), "check", "--error-on-warnings", *biome_options]
    lint_status = subprocess.call(lint, cwd=steps.SCRIPT)
    with steps.script_copy() as folder:
        return subprocess.call([tools / "tsc"], cwd=folder) or lint_status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
