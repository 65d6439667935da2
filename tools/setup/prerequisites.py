"""System packages. They are installed after one question, or at once as root or in CI."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from tools.setup.common import SetupError, locked, run, say

TERMINAL = Path("/dev/tty")

# name: (Debian packages, Homebrew arguments)
PROGRAMS = {
    "bison": ("bison", ""),
    "c++": ("build-essential", "gcc"),
    "cc": ("build-essential", "gcc"),
    "chromium": ("chromium", "google-chrome"),
    "clang": ("clang libclang-rt-dev", "llvm"),
    "clang-format": ("clang-format", "clang-format"),
    "clang-tidy": ("clang-tidy", "llvm"),
    "cmake": ("cmake", "cmake"),
    "firefox-esr": ("firefox-esr", ""),
    "flex": ("flex", ""),
    "git": ("git ca-certificates", "git"),
    "glslangValidator": ("glslang-tools", "glslang"),
    "img2webp": ("webp", "webp"),
    "mako-render": ("python3-mako python3-yaml python3-packaging", ""),
    "mkdocs": ("mkdocs mkdocs-material", "mkdocs-material"),
    "mypy": ("mypy", "mypy"),
    "ninja": ("ninja-build", ""),
    "pkg-config": ("pkg-config", "pkg-config"),
    "shellcheck": ("shellcheck", "shellcheck"),
    "sphinx-build": ("python3-sphinx", "sphinx-doc"),
    "WebKitWebDriver": ("webkit2gtk-driver", ""),
    "Xvfb": ("xvfb", ""),
    "xz": ("xz-utils", "xz"),
}
LIBRARIES = {
    "cmocka": ("libcmocka-dev", "cmocka"),
    "expat": ("libexpat1-dev", ""),
    "glesv2": ("libgles-dev libegl1 libgl1-mesa-dri", "mesa"),
    "libdrm": ("libdrm-dev", ""),
    "sdl2": ("libsdl2-dev", "sdl2"),
}


# As tests/support/chromium.js looks for it.
CHROMIUMS = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
]
# The official emsdk is cloned, and unpacks .tar.xz archives.
FOR_EMSDK = ["git", "xz"]


def present(name: str) -> bool:
    if name == "cc":
        return bool(shutil.which(os.environ.get("CC", "cc").split()[0]))
    if name == "chromium":
        return "CHROMIUM" in os.environ or any(map(shutil.which, CHROMIUMS))
    if name in PROGRAMS:
        return bool(shutil.which(name))
    return present("pkg-config") and not subprocess.call(["pkg-config", "--exists", name])


def _missing(names: Sequence[str]) -> list[str]:
    """The name `emscripten` stands for what its installer will need."""
    wanted = [name for name in names if name != "emscripten"]
    if "emscripten" in names and not any(map(shutil.which, ("micromamba", "emcc"))):
        wanted += FOR_EMSDK
    return [name for name in dict.fromkeys(wanted) if not present(name)]


def _commands(missing: Sequence[str]) -> list[list[str]]:
    """What installs these here. Without Homebrew or apt, it is what would on Debian."""
    mac = sys.platform == "darwin"
    lists = [{**PROGRAMS, **LIBRARIES}[name][mac] for name in missing]
    if not all(lists):
        raise SetupError(f"missing: {', '.join(missing)}. It needs Linux.")
    packages = list(dict.fromkeys(" ".join(lists).split()))
    if mac:
        return [["brew", "install", *packages]]
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
    return [[*apt, "update"], [*apt, "install", "--yes", "--no-install-recommends", *packages]]


def _agreed(question: str) -> bool:
    if os.geteuid() == 0 or os.environ.get("CI", "").lower() not in ("", "0", "false"):
        return True
    if not sys.stderr.isatty():
        return False
    print(f"setup: {question} [y/N] ", end="", file=sys.stderr, flush=True)
    # A parallel make gives its standard input to only one of its jobs.
    with TERMINAL.open() as terminal:
        return terminal.readline().strip().lower() in ("y", "yes")


def need(*names: str) -> None:
    """Installs whichever of these are missing, or fails with the one command that does."""
    if not _missing(names):
        return
    with locked("system"):
        missing = _missing(names)
        if not missing:
            return
        commands = _commands(missing)
        problem = f"missing: {', '.join(missing)}"
        line = " && ".join(map(shlex.join, commands))
        installers = {word for word in commands[0] if word in ("sudo", "apt-get", "brew")}
        if not (all(map(shutil.which, installers)) and _agreed(f"{problem}.\n  {line}\nRun this?")):
            raise SetupError(f"{problem}. Get it with:\n  {line}")
        say(f"{problem}. Installing it")
        for command in commands:
            run(command)
        if missing := _missing(names):
            raise SetupError(f"{', '.join(missing)} is still not found. Is it on the PATH?")
