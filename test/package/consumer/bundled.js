// A program that uses every entry, and the libraries behind them. It is bundled into one file, and run away from node_modules.
import { writeFileSync } from "node:fs";
import { finishSession, startRun } from "plangate";
import { acp } from "plangate/acp";
import { claude } from "plangate/claude";
import { runCli } from "plangate/cli";
import { codex } from "plangate/codex";
import { opencode } from "plangate/opencode";
import { scriptedAdapter } from "plangate/testing";

async function main() {
  const task = { id: "a", title: "Greet", writes: "greet.js", verify: "node greet.js" };
  writeFileSync("plan.json", JSON.stringify({ tasks: [task] }));
  const { stderr } = process;
  const checked = await runCli(["check", "plan.json"], { stdout: stderr, stderr });
  const adapter = scriptedAdapter({ roles: { implement: { files: { "greet.js": "console.log(1);\n" } } } });
  const ask = (questions) => questions.map(({ id }) => ({ question: id, value: "approve" }));
  const { status } = await startRun({ plan: { tasks: [task] }, host: adapter.host, adapter, ask, language: "ko" })
    .outcome;
  await finishSession();
  const hosts = [acp({ command: ["agent"] }), claude(), codex(), opencode()].map(({ host }) => host);
  console.log(JSON.stringify({ checked, status, hosts: hosts.length }));
}

main();
