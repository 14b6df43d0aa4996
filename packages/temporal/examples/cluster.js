// Two machines and a client, here in one process, on a temporary remote. The workers are scripted; Temporal, git and
// the commands are real. Start `temporal server start-dev`, then run `node cluster.js [address]`.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { bundleWorkflows, connect, startWorker } from "@plangate/temporal";
import { scriptedAdapter } from "plangate/testing";

const folder = mkdtempSync(join(tmpdir(), "plangate-cluster-"));
const identity = ["-c", "user.name=Example", "-c", "user.email=example@example.com"];
const git = (...args) => execFileSync("git", [...identity, ...args], { cwd: folder, encoding: "utf8", stdio: "pipe" });
const session = basename(folder);
const cluster = { address: process.argv[2], taskQueue: session };

const names = ["greet", "part"];
const tasks = names.map((id) => ({ id, title: `Add ${id}`, writes: [`${id}.js`], verify: `node --check ${id}.js` }));
const adapter = scriptedAdapter({
  roles: { implement: ({ task }) => ({ files: { [`${task}.js`]: `exports.${task} = () => "${task}";\n` } }) },
});

const machines = [];
let client;
try {
  git("init", "--bare", "--initial-branch=main", "remote.git");
  git("clone", "remote.git", "first");
  git("-C", "first", "commit", "--allow-empty", "--no-verify", "--no-gpg-sign", "--message", "Start");
  git("-C", "first", "push", "origin", "HEAD:main");
  git("clone", "remote.git", "second");

  client = await connect({ ...cluster, repository: join(folder, "first") });
  const bundle = await bundleWorkflows();
  for (const clone of ["first", "second"]) {
    machines.push(await startWorker({ ...cluster, adapter, bundle, repository: join(folder, clone) }));
  }

  const waiting = await client.startRun({ session, plan: { goal: "Greet visitors", tasks } }).outcome;
  const [question] = waiting.questions;
  console.log(`${question.body}\n\n${question.text}\n> approve\n`);

  // Any process can do the rest, days later. The answer alone sets the session going again.
  await client.answer({ session, question: question.id, value: "approve", by: "example" });
  const run = client.resumeRun({ session });
  const outcome = await run.on("task-completed", ({ task }) => console.log(`Done: ${task.title}`)).outcome;
  if (outcome.status !== "completed") throw new Error(`The run is ${outcome.status}: ${outcome.reason}`);
  console.log(`The run is completed. On the remote's ${outcome.branch}:`);
  console.log(git("-C", "remote.git", "ls-tree", "--name-only", outcome.branch));
} finally {
  await client?.close();
  await Promise.all(machines.map((machine) => machine.stop()));
  rmSync(folder, { recursive: true, force: true });
}
