"""The npm packages of package-lock.json."""

import json
from pathlib import Path

from tools.setup.common import ROOT, SetupError, locked, run, say
from tools.setup.prerequisites import need

OLDEST_NODE = 20


def _versions(lock: Path) -> dict[str, str]:
    """Leaves out the optional packages, which differ between platforms."""
    packages = json.loads(lock.read_text(encoding="utf-8"))["packages"] if lock.exists() else {}
    return {name: it["version"] for name, it in packages.items() if name and not it.get("optional")}


def install() -> None:
    need("node", "npm")
    version = run(["node", "--version"], quiet=True).strip()
    if int(version[1:].split(".")[0]) < OLDEST_NODE:
        raise SetupError(
            f"Node.js {version} is too old. Get {OLDEST_NODE} or later from https://nodejs.org, "
            f"or with: nvm install {OLDEST_NODE}"
        )
    installed = ROOT / "node_modules/.package-lock.json"
    with locked("node_modules"):
        if not _versions(ROOT / "package-lock.json").items() <= _versions(installed).items():
            say("installing the npm packages")
            run(["npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"], ROOT)
        installed.touch()
