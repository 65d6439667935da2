"""Usage: python3 -m tools.setup NAME, or python3 -m tools.setup --need PREREQUISITE..."""

import sys

from tools.setup import conda, emscripten, mesa, node, prerequisites, sources
from tools.setup.common import SetupError, install_once, trust_system_certificates


def main(name: str, *rest: str) -> None:
    if name == "--need":
        prerequisites.need(*rest)
    elif name == "node":
        node.provide()
    elif name == "node_modules":
        node.install()
    elif name == emscripten.NAME:
        install_once(name, emscripten.install)
    elif name == "closure":
        install_once(name, emscripten.find_closure)
    elif name == mesa.NAME:
        install_once(name, mesa.install)
    elif name.startswith("ruff-"):
        conda.conda_install(*name.split("-"))
    elif name in sources.SOURCES:
        install_once(name, lambda folder: sources.fetch(name, folder))
    else:
        raise SetupError(f"nothing is pinned under the name {name}")


if __name__ == "__main__":
    trust_system_certificates()
    try:
        main(*sys.argv[1:])
    except SetupError as error:
        sys.exit(f"setup: {error}")
    except KeyboardInterrupt:
        sys.exit("setup: interrupted. Run the same command again to carry on.")
