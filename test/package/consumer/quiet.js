// Uses the library as a guest in this process, and writes down what it did to the process. It prints nothing itself.
import { writeFileSync } from "node:fs";
import { constants } from "node:os";
import { PassThrough } from "node:stream";

const intrusions = [];
process.on("newListener", (event) => {
  if (event in constants.signals || /^(uncaught|unhandled)/.test(event)) intrusions.push(event);
});
process.exit = () => intrusions.push("exit");

const { cancelSession, resumeRun, startRun } = await import("plangate");
const { runCli } = await import("plangate/cli");
const { scriptedAdapter } = await import("plangate/testing");
for (const entry of ["core", "formats", "claude", "codex", "opencode", "acp"]) await import(`plangate/${entry}`);

const planOf = (goal, verify) => ({ goal, tasks: [{ id: "a", title: "A", writes: "a.txt", verify }] });
const adapter = scriptedAdapter({ roles: { implement: { files: { "a.txt": "A" } } } });
const options = { adapter, yes: true, attempts: 1, commands: { allow: "*" } };
const results = [];

const stopping = new AbortController();
const stopped = startRun({ ...options, plan: planOf("Pass", "echo out; echo error >&2"), signal: stopping.signal });
stopped.on("worker-started", () => stopping.abort());
const { session, status } = await stopped.outcome;
results.push(status, (await resumeRun({ ...options, session }).outcome).status);
results.push((await startRun({ ...options, plan: planOf("Fail", "exit 1") }).outcome).status);
results.push(await cancelSession({ session: "missing" }).catch(({ code }) => code));

const [stdout, stderr] = [new PassThrough().resume(), new PassThrough().resume()];
for (const args of [["--help"], ["nonsense"], ["list"]]) results.push(await runCli(args, { stdout, stderr }));

writeFileSync(process.argv[2], JSON.stringify({ intrusions, results }));
