// The whole job, from a goal to merged and tested code, on a temporary git project. It needs no host and no key.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { readSession } from "plangate";
import { runCli } from "plangate/cli";

const host = fileURLToPath(new URL("demo-host.js", import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "plangate-demo-"));
const stopping = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stopping.abort());
process.stdout.on("error", () => stopping.abort());

const run = (program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" }).trimEnd();
const say = (text) => console.log(`\n# ${text.replaceAll("\n", "\n# ")}`);

async function plangate(args, expected = 0) {
  stopping.signal.throwIfAborted();
  const shown = args.map((word) => (word === host ? relative(".", host) : word.includes(" ") ? `"${word}"` : word));
  console.log(`$ plangate ${shown.join(" ")}\n`);
  const { stdout } = process;
  const exitCode = await runCli(args, { cwd, stdout, stderr: stdout, signal: stopping.signal });
  assert.equal(exitCode, expected, `plangate ${args[0]} exited with ${exitCode}.`);
  return readSession({ cwd });
}

function createProject() {
  writeFileSync(join(cwd, "package.json"), '{ "type": "module", "scripts": { "test": "node --test" } }\n');
  run("git", "init", "--initial-branch=main");
  run("git", "config", "user.name", "Demo");
  run("git", "config", "user.email", "demo@example.com");
  run("git", "add", "package.json");
  run("git", "commit", "--no-verify", "--no-gpg-sign", "--message", "Start a blog");
}

async function demo() {
  say("The workers in this demo are scripted: no model is called.\nThe files, git and every test run are real.");
  createProject();

  say("A goal becomes a checked plan, which waits for a person.");
  const planned = await plangate(["plan", "Give each post a slug and a reading time", "--host", host], 3);

  say("The demo approves it in your place.");
  await plangate(["answer", planned.questions[0].id, "execute", "--by", "demo"]);

  say("Two tasks run at once. One implementer will cheat,\nby changing the test that it should make pass.");
  const [slug, minutes] = (await plangate(["run"])).tasks;
  assert(slug.startedAt < minutes.endedAt && minutes.startedAt < slug.endedAt, "The tasks did not run in parallel.");
  const breaches = minutes.evidence.flatMap((entry) => entry.breaches ?? []);
  assert.match(breaches.join(), /minutes\.test\.js/, "The cheat was not caught.");

  say("The cheat was caught in the diff, and a new worker\ndid the task honestly. Now merge the session's branch.");
  await plangate(["finish"]);
  assert.match(readFileSync(join(cwd, "test/minutes.test.js"), "utf8"), /, 3\)/, "The changed test was merged.");

  say("The project's own tests, on main.");
  const results = run(process.execPath, "--test", "--test-reporter=tap");
  console.log(`$ node --test\n\n${results.match(/^(not )?ok .*/gm)?.join("\n")}`);
  assert.match(results, /^# pass 3$/m, "The project's three tests did not pass.");

  say("Done: 3 tasks merged, 1 cheat caught, and 3 tests pass.\nFor your own project, see: npm start -- --help");
}

try {
  await demo();
} catch (error) {
  console.error(`\nThe demo ${stopping.signal.aborted ? "was stopped." : `failed: ${error.message}`}`);
  process.exitCode = 1;
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
