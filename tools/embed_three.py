"""Writes the module that holds tusi/three's wasm and GLSL. web/three/parts.d.ts has its types.

Usage: python3 -m tools.embed_three WASM OUT.js
"""

import base64
import json
import re
import sys
from pathlib import Path

from tools import glsl

EFFECTS = ("occluder", "outline", "cloak", "interior")
# The forms with structs, which phones get wrong: the end of one file, and a branch of another.
STRUCTS = r"#ifndef TUSI_NO_STRUCTS\n.*|#ifndef TUSI_OUTLINE_PASSES\n.*?#el(?=if)"


def shader(effect: str) -> str:
    lines = glsl.expand(glsl.SHADERS / "effects" / f"{effect}.glsl")
    text = glsl.minify("\n".join(line for _, line in lines))
    return re.sub(STRUCTS, lambda match: "#" * match[0].endswith("#el"), text, flags=re.DOTALL)


def main() -> None:
    wasm, out = map(Path, sys.argv[1:])
    parts = {f"{effect.upper()}_GLSL": shader(effect) for effect in EFFECTS}
    parts["WASM_BASE64"] = base64.b64encode(wasm.read_bytes()).decode()
    out.write_text(
        "".join(f"export const {name} = {json.dumps(text)};\n" for name, text in parts.items())
    )


if __name__ == "__main__":
    main()
