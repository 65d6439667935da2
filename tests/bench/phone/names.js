// Names a program from the text that GL was given.
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Each shader file's name and text, as a checkout's build embeds it, both readable and minified. */
export function embeddedShaders(checkout) {
  return ["shaders.c", "shaders.min.c"].flatMap((file) => {
    let source = "";
    try {
      source = readFileSync(join(checkout, "build/gen", file), "utf8");
    } catch {
      // A checkout that has built only for the web, or only natively, has one of the two.
    }
    return [...source.matchAll(/^const char glsl_(\w+)\[\] = ""((?:\n {4}".*")*);/gm)].map(([, name, literals]) => ({
      name,
      text: literals.trim().split("\n").map((line) => JSON.parse(line)).join("").trim(),
    }));
  });
}

/** Tusi's by its file and variant, and three.js's by its material and what sets it apart. */
export function nameOf({ vertex, fragment }, shaders) {
  const [file] = shaders.filter(({ text }) => fragment.includes(text)).sort((a, b) => b.text.length - a.text.length);
  if (file) {
    const defines = [...fragment.slice(0, fragment.indexOf(file.text)).matchAll(/#define (.+)/g)].map(([, name]) => name);
    return [file.name, ...defines.filter((name) => name !== "FRAGMENT")].join(" ");
  }
  const defined = (name) => fragment.match(new RegExp(`#define ${name} (\\S+)`))?.[1];
  const traits = { skinned: /#define USE_SKINNING/, textured: /texture\(colorMap/, relief: /texture\(reliefMap/, cutout: /#define USE_ALPHATEST/, fading: /vFade/, cloak: /tusi_cloak_armor/ };
  const name = defined("SHADER_NAME") ?? defined("SHADER_TYPE") ?? fragment.match(/\btusi_[a-z]+/)?.[0] ?? "unnamed";
  return [name, ...Object.keys(traits).filter((trait) => traits[trait].test(vertex + fragment))].join(" ");
}
