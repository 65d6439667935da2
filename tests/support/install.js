// Installs the npm package in a project outside the checkout, as a user would.
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { ROOT, TOOLS, scratchFolder } from "./paths.js";

/** @param {string} cwd @param {string} program @param {string[]} args */
export async function run(cwd, program, ...args) {
  const env = { ...process.env, TUSI_TOOLS: TOOLS };
  const { stdout } = await promisify(execFile)(program, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

/** @param {Record<string, string>} files By path within the folder. @param {string} [folder] */
export function writeFiles(files, folder = scratchFolder()) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** The code block of docs/embedding.md whose first line is a comment that names this file. @param {string} file */
export function recipe(file) {
  const blocks = readFileSync(join(ROOT, "docs/embedding.md"), "utf8").split("```");
  const block = blocks.find((text) => text.split("\n")[1]?.split(" ")[1] === file);
  if (!block) throw new Error(`docs/embedding.md has no block for ${file}.`);
  return block.replace(/.*\n/, "");
}

/** The archive of `npm pack`, from the dist/ that is there now. */
export async function pack() {
  // In the checkout, npm would rebuild dist/ under the other tests.
  const copy = scratchFolder();
  for (const name of ["dist", "src", "tests", "package.json", "LICENSE", ".gitignore"]) {
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  }
  await run(copy, "npm", "pkg", "delete", "scripts");
  const [{ filename }] = JSON.parse(await run(copy, "npm", "pack", "--json"));
  return join(copy, filename);
}

/** A git URL of the working tree, which has no dist/: npm builds it while installing. */
export async function gitUrl() {
  const copy = scratchFolder();
  await run(copy, "git", "init", "--quiet");
  const git = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  await run(ROOT, "git", `--git-dir=${copy}/.git`, "--work-tree=.", "add", "--all");
  await run(copy, "git", ...git, "commit", "--quiet", "--no-gpg-sign", "--message=Snapshot");
  return `git+file://${copy}`;
}

/** Returns the new project's folder. @param {string} from @param {Record<string, string>} files */
export async function install(from, files) {
  const project = writeFiles({ "package.json": '{"private": true, "type": "module"}', ...files });
  await run(project, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", from);
  return project;
}
