"""Writes the readable shaders as a JavaScript module, for the Source panel.

Usage: python3 -m tools.shader_files FOLDER/shader-files.js
"""

import json
import re
import sys
from pathlib import Path

from tools import glsl

FOLDERS = ("effects", "lib", "programs")
# The panel shows only files with comments in both languages. The rest need only their code.
_HANGUL = re.compile("[\uac00-\ud7a3]")
_CONSTANTS = re.compile(r'^#constants "([^"]+)"', re.MULTILINE)


def files() -> dict[str, str]:
    """Each file by the name that includes it. A header's numbers become a file of their own."""
    found: dict[str, str] = {}
    for folder in FOLDERS:
        for path in sorted((glsl.SHADERS / folder).glob("*.glsl")):
            name = f"{folder}/{path.name}"
            text = path.read_text(encoding="utf-8")
            if not _HANGUL.search(text):
                text = "\n".join(line.strip() for line in glsl.strip_comments(text).splitlines())
            found[name] = text
            for header in _CONSTANTS.findall(text):
                found[header] = "\n".join(glsl.constants(glsl.SHADERS, header, name))
    return found


def main() -> None:
    table = json.dumps(files(), ensure_ascii=False, indent=1)
    banner = "// Generated from shaders/ by tools/shader_files.py."
    Path(sys.argv[1]).write_text(f"{banner}\nexport default {table};\n", encoding="utf-8")


if __name__ == "__main__":
    main()
