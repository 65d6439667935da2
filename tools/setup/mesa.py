"""Mesa's drivers for Mali and Adreno, which `make bench B=phone` asks what a shader costs.

They run against a stub of the kernel's interface (drm-shim), so they compile but draw nothing.
"""

import os
import shutil
from pathlib import Path

from tools.setup import sources
from tools.setup.common import install_once, run, say
from tools.setup.conda import conda_install
from tools.setup.prerequisites import need

NAME = "mesa-25.0.7"
SOURCE = sources.Source(
    url=f"https://archive.mesa3d.org/{NAME}.tar.xz",
    debian="mesa",
    unpacked=r"((?:src|include|bin|docs/features\.txt|meson|VERSION).*)",
    checked=r".*",
    sha256="f6250d83d6d25a66b1eea48f9c1028ce5b970b34193dd364703c6dca9cc7d1d5",
)
MESON = "1.7.0"
# Unoptimized, because it compiles a few dozen shaders in its life and builds far sooner that way.
OPTIONS = {
    "buildtype": "plain",
    "b_ndebug": "true",
    "wrap_mode": "nofallback",
    "tools": "drm-shim",
    "gallium-drivers": "panfrost,freedreno",
    "egl": "enabled",
    "gles2": "enabled",
    **dict.fromkeys(["vulkan-drivers", "platforms", "video-codecs"], ""),
    **dict.fromkeys(["gallium-xa", "gallium-va", "gallium-vdpau"], "disabled"),
    **dict.fromkeys(
        ["glx", "llvm", "gles1", "gbm", "glvnd", "zstd", "shader-cache", "xmlconfig"], "disabled"
    ),
}


def _unpack(folder: Path) -> None:
    sources.fetch_source(NAME, SOURCE, folder)
    # Meson would run a script that is not executable in its own Python, which has no Mako.
    for script in folder.rglob("*.py"):
        script.chmod(0o755 if script.read_bytes().startswith(b"#!") else 0o644)


def install(folder: Path) -> None:
    """An interrupted build carries on where it stopped."""
    need("cc", "ninja", "bison", "flex", "mako-render", "pkg-config", "libdrm", "expat")
    own = None if shutil.which("micromamba") else shutil.which("meson")
    meson = own or conda_install("meson", MESON) / "bin/meson"
    work = install_once(f"{NAME}-work", lambda work: _unpack(work / "source"))
    say(f"building {NAME} for Mali and Adreno, which takes some minutes")
    # Mesa's generators need the modules of the system's own Python.
    system = ["env", f"PATH={os.defpath}"]
    options = [f"--prefix={folder}", "--libdir=lib", *(f"-D{k}={v}" for k, v in OPTIONS.items())]
    run([*system, meson, "setup", work / "build", work / "source", *options], quiet=True)
    run([*system, "ninja", "-C", work / "build", "install"])
    shutil.rmtree(work)
