// How `make bench B=phone` finds and rewrites a shader's loops.
import assert from "node:assert/strict";
import { test } from "node:test";
import { doubled, loopsOf, marked, without } from "../bench/phone/loops.js";

const SHADER = `
void unused() { while (a) x(); }
void twice(int n);
void twice(int n, int m) { while (b) y(); }
void main() {
  for (int i = 0; i < n; i++) if (c) twice(f(i, 1)); else { twice(2); }
  after();
}
void twice(int n) { do { n--; } while (n > 0); }`;

test("only the loops that main() reaches, with a copy for each call", () => {
  const [inner, outer, ...rest] = loopsOf(SHADER);
  assert.deepEqual([inner.condition, inner.copies, outer.condition, outer.copies, rest], ["n > 0", 2, "i < n", 1, []]);
  assert.deepEqual(outer.inner, [inner, inner]);
});

test("a loop is removed, doubled or marked, and nothing else is touched", () => {
  const text = "void main() { for (int i = 0; i < n; i++) x(); y(); }";
  const loops = loopsOf(text);
  assert.equal(without(text, loops[0]), "void main() { {} y(); }");
  assert.equal(doubled(text, loops[0]), "void main() { for (int i = 0; i < n; i++){{ x();}  i++; if (!(i < n)) break; { x();}} y(); }");
  assert.equal(marked(text, loops, (i) => `r${i}++;`), "void main() { for (int i = 0; i < n; i++){r0++; x();} y(); }");
});
