"""Mesa's drivers for Mali and Adreno, which `make bench B=phone` asks what a shader costs.

They run against a stub of the kernel's interface (drm-shim), so they compile but draw nothing.
"""

import os
import shutil
import tempfile
from pathlib import Path

from tools.setup import sources
from tools.setup.common import TOOLS, run, say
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
    **dict.fromkeys(
        ["glx", "llvm", "gles1", "gbm", "glvnd", "zstd", "shader-cache", "xmlconfig"], "disabled"
    ),
}


def install(folder: Path) -> None:
    need("cc", "ninja", "bison", "flex", "mako-render", "pkg-config", "libdrm", "expat")
    meson = shutil.which("meson") if not shutil.which("micromamba") else None
    meson = meson or str(conda_install("meson", MESON) / "bin/meson")
    # Mesa's generators need the modules of the system's own Python.
    system = ["env", f"PATH={os.defpath}"]
    with tempfile.TemporaryDirectory(dir=TOOLS) as scratch:
        source, build = Path(scratch, "source"), Path(scratch, "build")
        sources.fetch_source(NAME, SOURCE, source)
        say(f"building {NAME} for Mali and Adreno, which takes some minutes")
        options = [f"-D{name}={value}" for name, value in OPTIONS.items()]
        places = [build, source, f"--prefix={folder}", "--libdir=lib"]
        run([*system, meson, "setup", *places, *options], quiet=True)
        run([*system, "ninja", "-C", build, "install"])
