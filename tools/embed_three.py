"""Writes the module that holds tusi/three's wasm and GLSL. web/three/parts.d.ts has its types.

Usage: python3 -m tools.embed_three WASM OUT.js
"""

import json
import re
import sys
from pathlib import Path

from tools import glsl, glsl_rename

EFFECTS = ("occluder", "outline", "cloak", "interior")
WEB = glsl.SHADERS.parent / "web" / "three"
# The forms with structs, which phones get wrong: the end of one file, and a branch of another.
STRUCTS = r"#ifndef TUSI_NO_STRUCTS\n.*|#if [^\n]*!defined\(TUSI_NO_STRUCTS\)\n.*?#endif\n"
# Flipping these bits turns wasm's commonest bytes into characters that a string need not escape.
FLIPPED_BITS = 0x69


def without_structs(effect: str) -> str:
    lines = glsl.expand(glsl.SHADERS / "effects" / f"{effect}.glsl")
    text = glsl.minify("\n".join(line for _, line in lines))
    return re.sub(STRUCTS, "", text, flags=re.DOTALL)


def shaders() -> list[str]:
    """Keeps the names that web/three uses, and only the functions that those need."""
    scripts = " ".join(path.read_text("utf-8") for path in WEB.rglob("*.js"))
    used = sorted(set(re.findall(r"\b(?:tusi|TUSI)_\w+(?=\()", scripts)))
    keep = f"#pragma {' '.join(used)}\n"
    *short, _ = glsl_rename.shorten([*map(without_structs, EFFECTS), keep])
    # The other global names are now a capital or two, which a game's shader may have taken.
    return [re.sub(r"\b[A-Z][A-Za-z]?\b", r"t_\g<0>", text) for text in short]


def letters(byte: int) -> str:
    """ASCII, which survives any page's encoding. Unlike Base64, it leaves gzip the repeats.

    After "y" comes a byte less 128, and after "z" one of these two letters, which wasm seldom has.
    """
    byte ^= FLIPPED_BITS
    if byte >= 128:
        return "y" + chr(byte - 128)
    return "z" * (chr(byte) in "yz") + chr(byte)


def main() -> None:
    wasm, out = map(Path, sys.argv[1:])
    parts = {
        "FLIPPED_BITS": FLIPPED_BITS,
        "WASM_LETTERS": "".join(map(letters, wasm.read_bytes())),
        **{f"{effect.upper()}_GLSL": text for effect, text in zip(EFFECTS, shaders())},
    }
    lines = (f"export const {name} = {json.dumps(part)};\n" for name, part in parts.items())
    out.write_text("".join(lines))


if __name__ == "__main__":
    main()
