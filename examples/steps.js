// A harness whose write tool refuses until a plan is approved in chat. The workers are scripted; git and the files are real.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  answer,
  finishSession,
  needsPlan,
  readApproval,
  readSession,
  resumeRun,
  startRun,
  stepWorkflow,
} from "plangate";
import { scriptedAdapter } from "plangate/testing";

const cwd = mkdtempSync(join(tmpdir(), "plangate-steps-"));
const git = (...args) => execFileSync("git", args, { cwd, stdio: "pipe" });
const greeting = 'export const greet = (name) => "Hello, " + name;\n';
let session;

/** The tool that the harness gives its agents. */
async function write(folder, path, text) {
  const { needed, explanation } = needsPlan({ kind: "create" });
  const approved = session && (await readSession({ cwd, session })).approvedBy;
  if (needed && !approved) return console.log(`Refused to write ${path}. ${explanation}\n`);
  writeFileSync(join(folder, path), text);
  console.log(`Wrote ${path}.`);
}

const code = { title: "Add greet()", complexity: "low", writes: ["greet.mjs"], verify: "node --check greet.mjs" };
const manual = { title: "Describe it", complexity: "low", writes: ["USAGE.md"] };
const plan = (tasks) => ({
  reply: {
    title: "Greeting",
    context: "Visitors are not greeted.",
    inScope: ["A greeting in English"],
    outOfScope: ["Translations"],
    approach: "One function, since a template engine would be too much.",
    tasks,
    done: ["greet() gives a greeting with the name"],
    branch: "site/add-greeting",
  },
});
const adapter = scriptedAdapter({
  roles: { plan: [plan([code]), plan([code, manual].map((step) => ({ ...step, group: "A" })))] },
  tasks: {
    1: { implement: { act: (request) => write(request.cwd, "greet.mjs", greeting) } },
    2: { implement: { act: (request) => write(request.cwd, "USAGE.md", "Call greet(name).\n") } },
  },
});
const options = { cwd, adapter, workflow: stepWorkflow(), strategy: "worktree" };

try {
  git("init", "--initial-branch=main");
  git("config", "user.name", "Example");
  git("config", "user.email", "example@example.com");
  git("commit", "--allow-empty", "--no-verify", "--no-gpg-sign", "--message", "Start");

  let outcome = await startRun({ ...options, goal: "Greet visitors" }).outcome;
  session = outcome.session;
  for (const message of ["Yes, but describe it too", "Looks good!"]) {
    await write(cwd, "greet.mjs", greeting);
    const [question] = outcome.questions;
    console.log(`${question.body}\n`); // The plan is one message, and the question another.
    console.log(`${question.text}\n> ${message}\n`);
    await answer({ cwd, session, question: question.id, ...readApproval(message), by: "example" });
    outcome = await resumeRun({ ...options, session }).outcome;
  }
  assert.equal(outcome.status, "completed", outcome.reason);

  await finishSession({ cwd, session });
  assert.equal(readFileSync(join(cwd, "greet.mjs"), "utf8"), greeting);
  console.log(`Merged ${outcome.branch} into main.`);
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
