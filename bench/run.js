// Prints the benchmark as Markdown. Arguments name the rows to run; `--write` runs all, and updates the manual's page.
import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { arch, availableParallelism, cpus, loadavg, totalmem, type } from "node:os";
import { figure } from "./measure.js";

const rows = ["order", "check", "command", "driver", "store", "schedule"];
const args = process.argv.slice(2);
const write = args.join() === "--write";
if (!write && !args.every((name) => rows.includes(name))) {
  console.error(`Give --write alone, or name some rows: ${rows.join(", ")}.`);
  process.exit(2);
}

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
  // An empty environment also keeps LangGraph's tracing off.
  const child = fork(new URL("run-row.js", import.meta.url), [name], { env: {} });
  child.on("message", ({ work, ours, beside = "", result = "", goal, met }) =>
    print(`| ${work} | ${ours} | ${beside} | ${result} | ${goal}: ${met ? "met" : "**missed**"} |`),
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
