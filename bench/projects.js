import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export function write(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** `size` small modules, 50 to a folder. */
export const modules = (size, folder = "lib") =>
  Object.fromEntries(
    Array.from({ length: size }, (_, index) => [
      `${folder}/package-${Math.floor(index / 50)}/module-${index}.js`,
      `module.exports = ${index};\n`.repeat(20),
    ]),
  );

/** A row whose projects lie in the system's temporary folder, as a run's checkouts do. */
export const withProjects = (row) =>
  async function* () {
    const folder = mkdtempSync(join(tmpdir(), "plangate-bench-"));
    try {
      yield* row(makeProject.bind(null, folder));
    } finally {
      rmSync(folder, { recursive: true });
    }
  };

/** A repository with a home and a temporary folder of its own, so that no contender reads or writes the user's. */
function makeProject(folder, files, variables = {}) {
  const home = mkdtempSync(join(folder, "home-"));
  const [root, temporary] = [join(home, "project"), join(home, "tmp")];
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: temporary, GIT_CONFIG_NOSYSTEM: "1", ...variables };
  mkdirSync(temporary);
  write(home, { ".gitconfig": "[user]\nname = User\nemail = user@example.com\n[init]\ndefaultBranch = main\n" });
  write(root, files);
  const shell = (script) => execFileSync("sh", ["-ec", script], { cwd: root, env, encoding: "utf8" }).trim();
  shell("git init -q; git add -A; git commit -qm Start; git gc -q");

  /** Runs one of `programs/` in a process of its own, and gives what it measured. */
  function run(program, input, more = {}) {
    const file = fileURLToPath(new URL(`programs/${program}.js`, import.meta.url));
    const options = { cwd: root, env: { ...env, ...more }, encoding: "utf8" };
    const output = execFileSync(process.execPath, [file, JSON.stringify(input)], options);
    return JSON.parse(output.trim().split("\n").at(-1));
  }

  const assertLanded = (tasks) => assert.equal(shell("git ls-files 'src/task-*' | wc -l"), `${tasks}`);
  return { home, shell, run, assertLanded };
}
