"""Checks that includes point one way, and that SDL and GL stay where they belong.

Usage: python3 -m tools.lint_includes src/FILE...
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from posixpath import normpath

from tools.glsl import strip_comments

# A folder of src/ may include its own headers, and those of the folders after it.
LAYERS = ["platform", "app", "scenes", "assets", "render", "effects"]


def _allowed(path: Path, header: str) -> str:
    """Returns why not, or nothing."""
    layer = path.parts[1]
    if re.match(r"(SDL|emscripten)", header):
        return "" if layer == "platform" else "only src/platform may use SDL or Emscripten"
    if re.match(r"GLES|TUSI_GL_HEADER", header):
        cpu_only = layer in ("scenes", "assets") or (layer == "effects" and "_gl" not in path.stem)
        return "scenes, assets and an effect's CPU logic make no GL call" if cpu_only else ""
    if header.startswith("../"):
        header = normpath(f"{path.parent.as_posix()}/{header}").removeprefix("src/")
    folder = header.partition("/")[0]
    if layer == "effects" and (folder in LAYERS or header == "shaders.h"):
        return "an effect stands alone, and names its neighbours without a folder"
    if folder in LAYERS and layer in LAYERS and LAYERS.index(folder) < LAYERS.index(layer):
        return f"includes point one way: {' > '.join(LAYERS)}"
    return ""


def problems(path: Path, source: str) -> Iterator[str]:
    for number, line in enumerate(strip_comments(source).splitlines(), 1):
        include = re.match(r'\s*#\s*include\s*["<]?([^">\s]+)', line)
        if include and (reason := _allowed(path, include[1])):
            yield f"{path}:{number}: {include[1]}: {reason}"


if __name__ == "__main__":
    paths = map(Path, sys.argv[1:])
    found = [problem for path in paths for problem in problems(path, path.read_text("utf-8"))]
    sys.exit("\n".join(found) or None)
