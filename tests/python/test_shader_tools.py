"""Joining, shrinking and renaming shaders. What is downloaded must compile to what was written."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from tools import embed_shaders, glsl, glsl_compile, glsl_rename, params

AWKWARD = """
#define TWICE(value) ((value) * 2.0 + offset)
struct ray { vec3 origin; float t, x; };
const float offset = 1.e-3, LIMIT = 0.50, weights[2] = float[2](10.0, 00.0);
uniform float u_scale, second;
out vec4 result;
float never_called(float unused) { return unused; }
float later(ray along);
ray make(float length) { return ray(vec3(length), 1.0, 2.0); }
void main() {
    ray probe = make(length(vec2(COUNT, second)));
    float a = 1.0, b2 = 2.0, x = probe.x, origin = probe.origin.y;
    vec2 v2 = vec2(a - -b2, a + +x);
    if (a > LIMIT) a = TWICE(v2.x); else if (a < 0.0) { float inner = 0.25; a = inner; }
#ifdef FRAGMENT
    a += later(probe) * float(0x10u) + float(weights.length());
#endif
    result = vec4(a, origin, weights[1], probe.t * u_scale);
}
float later(ray along) { return along.t; }
"""


def machine_code(text, stage, defines):
    """SPIR-V without names. ES 3.10 is the oldest version that compiles to it."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, f"a.{stage}").write_text(glsl_compile.stage_source(text, stage, defines, 310))
        command = ["glslangValidator", "-G", "-g0", "--aml", "--amb", f"a.{stage}", "-o", "a.spv"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout
        return Path(folder, "a.spv").read_bytes()


def uniform_names(text, defines):
    """The blocks and the uniforms outside them, which C looks up."""
    return re.findall(r"^(\S+): offset -1", glsl_compile.link(text, defines), re.MULTILINE)


class Shrinking(unittest.TestCase):
    def assert_same(self, written, small, defines):
        for stage in glsl_compile.STAGES:
            self.assertTrue(
                machine_code(written, stage, defines) == machine_code(small, stage, defines), stage
            )
        self.assertEqual(uniform_names(written, defines), uniform_names(small, defines))

    def test_every_program_in_every_variant(self):
        paths = embed_shaders.programs().values()
        for path, written, small in zip(paths, *map(embed_shaders.texts, (False, True))):
            for defines in glsl_compile.variants(path.read_text(encoding="utf-8")):
                with self.subTest(program=path.name, defines=defines):
                    self.assert_same(written, small, defines)

    def test_awkward_source(self):
        [small] = glsl_rename.shorten([glsl.minify(AWKWARD)])
        self.assert_same(AWKWARD, small, ["COUNT=3"])
        self.assertNotRegex(small, "never_called|unused|probe|origin|TWICE|LIMIT|inner")
        self.assertLess(len(small), 0.65 * len(AWKWARD))

    def test_the_comparison_sees_a_change(self):
        changed = AWKWARD.replace("0.25", "0.26")
        self.assertRaises(AssertionError, self.assert_same, AWKWARD, changed, ["COUNT=3"])

    def test_a_shared_function_comes_out_the_same(self):
        shared = "float twice(float value){return value*2.;}"
        mains = ("void main(){twice(1.);}", "void main(){float other=1.;twice(other);}")
        first, second = glsl_rename.shorten([shared + mains[0], "int before;" + shared + mains[1]])
        self.assertIn(first[: first.index("}")], second)


class Joining(unittest.TestCase):
    def join(self, main, **files):
        with tempfile.TemporaryDirectory() as scratch:
            root = Path(scratch).resolve()
            for name, text in {"main": main, **files}.items():
                (root / name).write_text(text)
            return " ".join(line for _, line in glsl.expand(root / "main", root)).split()

    def test_a_file_is_included_once_even_in_a_cycle(self):
        files = {"a": '#include "b"\nA', "b": '#include "a"\nB // comment'}
        self.assertEqual(self.join('#include "a"\n#include "b"', **files), ["B", "A"])

    def test_each_branch_gets_its_own_copy(self):
        joined = self.join('#if X\n#include "a"\n#else\n#include "a"\n#endif', a="A")
        self.assertEqual(joined, ["#if", "X", "A", "#else", "A", "#endif"])

    def test_a_commented_include_is_none(self):
        self.assertEqual(self.join('/*\n#include "a"\n*/ M'), ["M"])

    def test_a_stray_endif(self):
        self.assertRaisesRegex(glsl.ShaderError, "main:2: #endif without", self.join, "\n#endif")


class Parameters(unittest.TestCase):
    def test_each_kind_of_row(self):
        for kind, rest, expected in (
            ("NUMBER", "0.2, 0, 1, 0.1", {"default": 0.2, "min": 0, "max": 1, "step": 0.1}),
            ("SWITCH", "true", {"default": True}),
            ("CHOICE", '1, "one two"', {"default": "two", "choices": ["one", "two"]}),
            ("COLOR", "0x00cf4a", {"default": "#00cf4a"}),
        ):
            row = params.parse_row(kind, f'"an-id", field, {rest}')
            self.assertEqual(row, {"id": "an-id", "kind": kind.lower(), **expected})

    def test_a_default_out_of_range(self):
        self.assertRaisesRegex(
            ValueError, "range", params.parse_row, "NUMBER", '"a", a, 2, 0, 1, 1'
        )
