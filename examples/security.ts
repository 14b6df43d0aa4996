// A security reviewer on every task, and every command in a bubblewrap sandbox. It needs Linux, and merges its work
// into the git project that it runs in, so use a scratch one.
import { spawn } from "node:child_process";
import { dirname, resolve } from "node:path";
import { type Exec, finishSession, startRun } from "plangate";
import { scriptedAdapter } from "plangate/testing";

const programs = dirname(process.execPath);
// A checkout borrows the project's git objects.
const readable = ["/usr", "/bin", "/lib", "/lib64", "/etc", dirname(programs), resolve(".git")];

/** No network and no home, and only the checkout can be changed. A setup that downloads needs `--share-net`. */
const exec: Exec = ({ run, cwd, checkout, env, signal }) =>
  new Promise((done, fail) => {
    const sandbox = [
      ...["--unshare-all", "--die-with-parent", "--new-session", "--proc", "/proc", "--dev", "/dev"],
      ...["--tmpfs", "/tmp", "--setenv", "HOME", "/tmp"],
      ...readable.flatMap((path) => ["--ro-bind-try", path, path]),
      ...["--bind", checkout, checkout, "--chdir", cwd],
    ];
    const child = spawn("bwrap", [...sandbox, "sh", "-c", run], { env, signal, stdio: ["ignore", "pipe", "pipe"] });
    let output = "";
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding("utf8").on("data", (text) => (output += text));
    child.on("error", (error) => signal.aborted || fail(error));
    // The sandbox's own failure is thrown, so that no worker is blamed for it.
    child.on("close", (exitCode) =>
      output.startsWith("bwrap: ") ? fail(new Error(output)) : done({ exitCode, output }),
    );
  });

// For real work: claude() from "plangate/claude", or codex(), or opencode().
const test = `import assert from "node:assert/strict";
import test from "node:test";
import { parse } from "../src/parse.js";

test("parses a list", () => assert.deepEqual(parse("[1, 2]"), [1, 2]));
`;
const parseWith = (call: string) => ({ files: { "src/parse.js": `export const parse = (text) => ${call}(text);\n` } });
const objection = { outcome: "insufficient", summary: "`eval` runs whatever a client sends." };
const adapter = scriptedAdapter({
  roles: {
    test: { files: { "test/parse.test.js": test } },
    implement: ({ brief }) => parseWith(brief.includes(objection.summary) ? "JSON.parse" : "eval"),
    security: ({ brief }) => (brief.includes("eval(text)") ? { reply: objection } : {}),
  },
});

const task = {
  id: "parse",
  title: "Parse a request's body",
  writes: ["src/parse.js", "test/parse.test.js"],
  verify: "node --test test/parse.test.js",
};
const sandboxed = { exec, env: { PATH: `${programs}:/usr/bin:/bin` } };
const run = startRun({
  plan: { goal: "Accept requests", tasks: [task] },
  reviewers: [{ role: "security", brief: "Refuse code that lets untrusted input run, or reach a shell or a query." }],
  checks: ["node --test"],
  yes: true,
  adapter,
  ...sandboxed,
});
run.on("evidence-recorded", ({ evidence }) => {
  if (evidence.kind === "turn" && evidence.role === "security") console.log(`security: ${evidence.outcome}`);
});
const { session, status, reason, tasks } = await run.outcome;
if (status !== "completed") throw new Error(`The run is ${status}: ${reason}`);
await finishSession({ session, ...sandboxed });
console.log(tasks[0]?.proof);
