// The milestones workflow as a batch: one interview, a queue of two features, and merged code, on a temporary git
// project. Its workers are scripted, so it needs no host and no key. The files, git and every test run are real.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { finishSession, milestoneWorkflow, startRun } from "plangate";
import { scriptedAdapter } from "plangate/testing";

const cwd = mkdtempSync(join(tmpdir(), "plangate-milestones-"));
const git = (...args) => execFileSync("git", args, { cwd, encoding: "utf8", stdio: "pipe" });

const feature = (name, after) => ({
  ...{ title: name, summary: `A function ${name}(number).`, category: "library", after },
  desiredEffect: `Callers can ${name} a number.`,
  verification: { method: "node --test", scenario: `${name}(3)`, passSignal: "No test fails", validator: "The audit" },
});
const split = (name) => ({
  architecture: `${name}.js is one more module.`,
  milestones: [
    {
      ...{ title: `Add ${name}`, objective: `${name}.js exports ${name}(number).`, requirements: [`It can ${name} 3`] },
      ...{ tests: [`${name}(3)`], evidence: ["The test fails, then passes"] },
      ...{ writes: [`${name}.js`, `${name}.test.js`], verify: [`node --test ${name}.test.js`] },
    },
  ],
});
const work = (name, expected, source) => ({
  test: {
    files: {
      [`${name}.test.js`]: `require("node:test")("${name}s 3", () => require("node:assert").equal(require("./${name}.js")(3), ${expected}));\n`,
    },
  },
  implement: { files: { [`${name}.js`]: source } },
});

// An empty turn is an honest one: here, the two rounds of the interview.
const summary = { project: "Arithmetic", features: [feature("double", []), feature("quadruple", [1])] };
const adapter = scriptedAdapter({
  roles: { interview: [{}, {}, { reply: summary }], plan: [{ reply: split("double") }, { reply: split("quadruple") }] },
  tasks: {
    "F001-M01": work("double", 6, "module.exports = (number) => number * 2;\n"),
    "F002-M01": work("quadruple", 12, 'module.exports = (number) => require("./double.js")(number) * 2;\n'),
  },
});

/** Stands in for the person, who always takes the first option. For a real one, pass `askInTerminal()`. */
function ask(questions) {
  return questions.map(({ id, kind, text, body, options: [first] }) => {
    console.log(`${kind.startsWith("interview") || !body ? "" : `\n${body}\n\n`}${text}\n> ${first.label}`);
    return { question: id, value: first.id };
  });
}

try {
  writeFileSync(join(cwd, "package.json"), "{}\n");
  git("init", "--initial-branch=main");
  git("config", "user.name", "Example");
  git("config", "user.email", "example@example.com");
  git("add", ".");
  git("commit", "--no-verify", "--no-gpg-sign", "--message", "Start");

  const request = { workflow: milestoneWorkflow(), goal: "Double and quadruple", cwd, adapter, ask };
  const outcome = await startRun({ ...request, milestones: { batch: true, depth: "low" } }).outcome;
  if (outcome.status !== "completed") throw new Error(`The run is ${outcome.status}: ${outcome.reason}`);
  await finishSession({ cwd });

  console.log(`\n${readFileSync(join(cwd, ".pipeline/prompts/01-add-quadruple.md"), "utf8")}`);
  console.log(`On main:\n${git("ls-tree", "--name-only", "main")}`);
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
