"""Packages from conda-forge. micromamba checks each against the channel's SHA-256."""

import shutil
from pathlib import Path

from tools.setup.common import TOOLS, SetupError, install_once, run, say


def conda_install(package: str, version: str) -> Path:
    """Returns the package's own prefix. Finished downloads are kept for the next attempt."""

    def create(folder: Path) -> None:
        if not shutil.which("micromamba"):
            raise SetupError(f"missing: {package}. Get it with: pipx install {package}=={version}")
        say(f"installing {package} {version} from conda-forge")
        places = [f"--root-prefix={TOOLS}/mamba", f"--prefix={folder}"]
        channel = ["--override-channels", "--channel=conda-forge"]
        run(["micromamba", "create", "--yes", *places, *channel, f"{package}={version}"])

    return install_once(f"{package}-{version}", create)
