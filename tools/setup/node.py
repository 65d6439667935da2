"""A Node.js that is new enough, and the npm packages of package-lock.json."""

import json
import re
import shutil
from pathlib import Path
from typing import Optional, Union

from tools.setup import emscripten
from tools.setup.common import ROOT, TOOLS, SetupError, locked, run, say

OLDEST = (20, 15)
# The Makefile puts this folder first on the PATH.
LINKS = TOOLS / "node/bin"


def _is_new_enough(node: Optional[Union[str, Path]]) -> bool:
    version = re.findall(r"\d+", run([node, "--version"], quiet=True)) if node else []
    return tuple(map(int, version)) >= OLDEST


def provide() -> None:
    """Debian 12 has Node.js 18, but Emscripten comes with a later one, and with npm."""
    with locked("node"):
        if shutil.which("npm") and _is_new_enough(shutil.which("node")):
            return
        node = emscripten.own_node()
        if not (node.with_name("npm").exists() and _is_new_enough(node)):
            raise SetupError(
                f"Node.js {OLDEST[0]}.{OLDEST[1]} or later is missing, with npm. "
                "Get it from https://nodejs.org, or with: nvm install --lts"
            )
        say(f"using {node}, since the system has no Node.js {OLDEST[0]}.{OLDEST[1]} with npm")
        shutil.rmtree(LINKS, ignore_errors=True)
        LINKS.mkdir(parents=True)
        for name in ("node", "npm", "npx"):
            (LINKS / name).symlink_to(node.with_name(name))


def _versions(lock: Path) -> dict[str, str]:
    """Leaves out the optional packages, which differ between platforms."""
    packages = json.loads(lock.read_text(encoding="utf-8"))["packages"] if lock.exists() else {}
    return {name: it["version"] for name, it in packages.items() if name and not it.get("optional")}


def install() -> None:
    installed = ROOT / "node_modules/.package-lock.json"
    with locked("node_modules"):
        if not _versions(ROOT / "package-lock.json").items() <= _versions(installed).items():
            say("installing the npm packages")
            run(["npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"], ROOT)
        installed.touch()
