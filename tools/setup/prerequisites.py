"""What the user must install, and the command that gets each."""

import os
import shutil
import subprocess
import sys

from tools.setup.common import SetupError

# name: (Debian packages, Homebrew arguments)
PROGRAMS = {
    "bison": ("bison", ""),
    "cc": ("build-essential", "gcc"),
    "clang-format": ("clang-format", "clang-format"),
    "clang-tidy": ("clang-tidy", "llvm"),
    "firefox-esr": ("firefox-esr", ""),
    "flex": ("flex", ""),
    "git": ("git", "git"),
    "glslangValidator": ("glslang-tools", "glslang"),
    "img2webp": ("webp", "webp"),
    "mako-render": ("python3-mako python3-yaml python3-packaging", ""),
    "mkdocs": ("mkdocs mkdocs-material", "mkdocs-material"),
    "mypy": ("mypy", "mypy"),
    "ninja": ("ninja-build", ""),
    "node": ("nodejs", "node"),
    "npm": ("npm", "node"),
    "pkg-config": ("pkg-config", "pkg-config"),
    "shellcheck": ("shellcheck", "shellcheck"),
    "sphinx-build": ("python3-sphinx", "sphinx-doc"),
    "WebKitWebDriver": ("webkit2gtk-driver", ""),
    "Xvfb": ("xvfb", ""),
}
LIBRARIES = {
    "cmocka": ("libcmocka-dev", "cmocka"),
    "expat": ("libexpat1-dev", ""),
    "glesv2": ("libgles-dev libegl1 libgl1-mesa-dri", "mesa"),
    "libdrm": ("libdrm-dev", ""),
    "sdl2": ("libsdl2-dev", "sdl2"),
}


def present(name: str) -> bool:
    if name == "cc":
        return bool(shutil.which(os.environ.get("CC", "cc").split()[0]))
    if name in PROGRAMS:
        return bool(shutil.which(name))
    return present("pkg-config") and not subprocess.call(["pkg-config", "--exists", name])


def need(*names: str) -> None:
    """Fails with one command that installs whichever of these are missing."""
    missing = [name for name in names if not present(name)]
    if not missing:
        return
    mac = sys.platform == "darwin"
    packages = [{**PROGRAMS, **LIBRARIES}[name][mac] for name in missing]
    installer = "brew install" if mac else "sudo apt-get install"
    advice = (
        f"Get it with: {installer} {' '.join(packages)}" if all(packages) else "It needs Linux."
    )
    raise SetupError(f"missing: {', '.join(missing)}. {advice}")
