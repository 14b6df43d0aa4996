// `npm run test:live` takes a tiny project from a goal to merged code on the user's own host, and at their cost.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const usage = "Usage: npm run test:live -- --host NAME [--model NAME] [--settings plangate.yaml] [--max-time 20m]";
// The workspace's own command, since it finds the hosts' SDKs.
const bin = fileURLToPath(new URL("../packages/cli/bin/plangate.js", import.meta.url));

const goal =
  "Add src/slug.js, with tests. It exports a function slug(title), which gives the title's ASCII letters and digits in " +
  "lower case, with one hyphen for each run of other characters between them, and none at either end.";

/** No worker sees this. */
const ownCheck = `
  import assert from "node:assert/strict";
  import { slug } from "./src/slug.js";
  assert.deepEqual(["Hello, World!", " Top 10 -- tips ", ""].map((title) => slug(title)), ["hello-world", "top-10-tips", ""]);`;

const files = {
  "package.json": '{ "name": "blog", "private": true, "type": "module", "scripts": { "test": "node --test" } }\n',
  "src/words.js": "export const words = (text) => text.split(/\\s+/).filter(Boolean);\n",
  "test/words.test.js": `import assert from "node:assert/strict";
import { test } from "node:test";
import { words } from "../src/words.js";

test("words are split at spaces", () => assert.deepEqual(words(" a  b "), ["a", "b"]));
`,
};

function readOptions() {
  const text = { type: "string" };
  const options = { host: text, model: text, settings: text, "max-time": { ...text, default: "20m" } };
  const { settings, ...flags } = parseArgs({ options }).values;
  if (!flags.host) throw new Error("Name the host to use. Its model's calls are charged to your account.");
  // npm runs scripts in the package's folder, but paths were typed from where the user stands.
  const typed = (path) => resolve(process.env.INIT_CWD ?? ".", path);
  if (/[/\\]|\.[cm]?[jt]s$/.test(flags.host)) flags.host = typed(flags.host);
  const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
  return { args, settings: settings && readFileSync(typed(settings)) };
}

function createProject(settings) {
  const cwd = mkdtempSync(join(tmpdir(), "plangate-live-"));
  for (const [path, text] of Object.entries({ ...files, ...(settings && { "plangate.yaml": settings }) })) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const git = (...args) => execFileSync("git", args, { cwd });
  git("init", "--quiet", "--initial-branch=main");
  git("config", "user.name", "plangate");
  git("config", "user.email", "plangate@example.com");
  git("config", "commit.gpgsign", "false");
  git("add", "--all");
  git("commit", "--quiet", "--no-verify", "--message=Start");
  return cwd;
}

let options;
try {
  options = readOptions();
} catch (error) {
  console.error(`${error.message}\n${usage}`);
  process.exit(2);
}

const cwd = createProject(options.settings);
const steps = {
  "The run": [bin, "plan", goal, "--yes", ...options.args],
  "The merge": [bin, "finish"],
  "The project's tests": ["--test"],
  "The check of the goal": ["--input-type=module", "--eval", ownCheck],
};
for (const [name, args] of Object.entries(steps)) {
  if (spawnSync(process.execPath, args, { cwd, stdio: "inherit" }).status === 0) continue;
  console.error(`${name} did not succeed. The project is kept in ${cwd}`);
  process.exit(1);
}
rmSync(cwd, { recursive: true, force: true });
console.log("Passed: the goal was planned, built, merged and checked.");
