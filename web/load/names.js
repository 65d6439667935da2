// Finds things by the names that people and exporters give them.

/** @param {string} path */
export const baseName = (path) => path.split(/[/\\]/).pop() ?? "";

/** Undoes URL encoding, and leaves a lone percent sign as it is. @param {string} text */
export function unescapePath(text) {
  const bytes = (/** @type {string} */ run) =>
    Uint8Array.from(run.slice(1).split("%"), (hex) => parseInt(hex, 16));
  return text.replace(/(%[0-9a-f]{2})+/gi, (run) => new TextDecoder().decode(bytes(run)));
}

/** A name's words in lower case, each with a space before and after it. @param {string} name */
function wordsOf(name) {
  const spaced = name.normalize().replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  return ` ${spaced.toLowerCase().replace(/\P{L}+/gu, " ")} `;
}

/**
 * The file that a model means by `uri`: the one whose path ends most like it, from the model's own
 * folder, whatever its letter case, slashes, Unicode form or URL encoding.
 * @template {{path: string}} SourceFile
 * @param {SourceFile[]} files @param {string} modelPath @param {string} uri
 */
export function findSideFile(files, modelPath, uri) {
  const steps = (/** @type {string} */ path) => path.normalize().split(/[/\\]+/);
  let best;
  let bestScore = 0;
  for (const spelling of [unescapePath(uri), uri]) {
    const wanted = steps(modelPath).slice(0, -1).reverse();
    for (const step of steps(spelling)) {
      if (step === "..") wanted.shift();
      else if (step !== ".") wanted.unshift(step);
    }
    for (const file of files) {
      let score = 0;
      for (const [index, step] of steps(file.path).reverse().entries()) {
        if (step.toLowerCase() !== wanted[index]?.toLowerCase()) break;
        score += step === wanted[index] ? 1.01 : 1;
      }
      if (score > bestScore) [best, bestScore] = [file, score];
    }
  }
  return best;
}

/** The shortest name that fits the earliest pattern, or -1. @param {string[]} names @param {RegExp[]} patterns */
function findClip(names, patterns) {
  const shortestFirst = [...names.keys()].sort((a, b) => names[a].length - names[b].length);
  const fits = patterns.flatMap((pattern) =>
    shortestFirst.filter((index) => pattern.test(wordsOf(names[index]))),
  );
  return fits[0] ?? -1;
}

/** The indices of the walk and idle clips, or -1. A lone clip is the walk. @param {string[]} names */
export function guessClips(names) {
  const walk = findClip(names, [/ walk|걷|보행/, / (run|running|jog\w*|move|sprint) |달리|뛰/]);
  const others = names.map((name, index) => (index === walk ? "" : name));
  const idle = findClip(others, [/ idle|대기/, / (stand|standing|breath\w*|survey|wait\w*|rest) /]);
  return { walk: names.length === 1 && idle < 0 ? 0 : walk, idle };
}

/** In a cube map's order. */
const FACES = [
  / (px|pos x|posx|xpos|positive x|right|rt) /,
  / (nx|neg x|negx|xneg|negative x|left|lf) /,
  / (py|pos y|posy|ypos|positive y|top|up|ceiling) /,
  / (ny|neg y|negy|yneg|negative y|bottom|down|dn|floor) /,
  / (pz|pos z|posz|zpos|positive z|front|ft) /,
  / (nz|neg z|negz|zneg|negative z|back|bk) /,
];

/**
 * Puts six pictures in a cube map's order, if each one's name says which face it is.
 * @template {{path: string}} SourceFile
 * @param {SourceFile[]} files
 */
export function orderFaces(files) {
  const faces = FACES.flatMap((face) => files.filter(({ path }) => face.test(wordsOf(baseName(path)))));
  return files.length === 6 && faces.length === 6 && new Set(faces).size === 6 ? faces : undefined;
}

/** @template {string} Slot @param {string} path @param {Slot[]} slots */
export const slotNamedBy = (path, slots) =>
  slots.find((slot) => wordsOf(baseName(path)).includes(` ${slot}`));
