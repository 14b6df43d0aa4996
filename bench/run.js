// Prints the benchmark as Markdown. Arguments name the rows to run; `--write` runs all, and updates the manual's page.
import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { arch, availableParallelism, cpus, homedir, loadavg, totalmem, type } from "node:os";
import { join } from "node:path";
import { figure } from "./measure.js";

const rows = ["order", "check", "command", "store", "schedule", "git", "setup", "sandcastle", "cargo"];
const args = process.argv.slice(2);
const write = args.join() === "--write";
if (!write && !args.every((name) => rows.includes(name))) {
  console.error(`Give --write alone, or name some rows: ${rows.join(", ")}.`);
  process.exit(2);
}

// Only what finds the tools, and the sizes of the slowest row.
const { PATH, TASKS, ROUNDS, RUSTUP_HOME = join(homedir(), ".rustup") } = process.env;
const env = { PATH, TASKS, ROUNDS, RUSTUP_HOME };

const lines = [];
const print = (line) => {
  lines.push(line);
  console.log(line);
};

const machine = `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB`;
print(`${machine}, ${type()} ${arch()}, Node ${process.versions.node}. Load average before: ${figure(loadavg()[0])}.`);
print("");
print("| Work | plangate | Beside | Result | Goal |");
print("|---|---|---|---|---|");
for (const name of write || args.length === 0 ? rows : args) {
  const child = fork(new URL("run-row.js", import.meta.url), [name], { env });
  child.on("message", ({ work, ours, beside = "", result = "", goal, met }) =>
    print(
      `| ${work} | ${ours} | ${beside} | ${result} | ${goal}: ${met === undefined ? "not run" : met ? "met" : "**missed**"} |`,
    ),
  );
  const [exitCode] = await once(child, "close");
  if (exitCode !== 0) process.exit(1);
}

if (write) {
  const page = new URL("../docs/performance.md", import.meta.url);
  const figures = /(?<=<!-- figures -->\n).*(?=<!-- end of figures -->)/s;
  writeFileSync(
    page,
    readFileSync(page, "utf8").replace(figures, () => `${lines.join("\n")}\n`),
  );
}
