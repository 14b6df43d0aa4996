import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { time } from "../measure.js";
import { withProjects } from "../projects.js";

const parts = ["one", "two", "three", "four"];
const crate = (name) => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n`;
const source = Array.from(
  { length: 300 },
  (_, index) => `pub fn f${index}(n: u32) -> String { format!("{n} ${index}") }\n`,
);

export default withProjects(async function* (makeProject) {
  const work = "A second `cargo test` after a one-line change, in 1 of 5 crates";
  const goal = "builds that change";
  const rustup = { RUSTUP_HOME: process.env.RUSTUP_HOME };
  if (spawnSync("cargo", ["--version"]).status !== 0) return yield { work, ours: "cargo is not on the PATH", goal };
  const files = {
    ".gitignore": "target\nCargo.lock\n",
    "Cargo.toml": `${crate("app")}[dependencies]\n${parts.map((name) => `${name} = { path = "${name}" }\n`).join("")}`,
    "src/lib.rs": '#[test]\nfn formats() { assert_eq!(one::f1(2), "2 1"); }\n',
  };
  for (const name of parts)
    Object.assign(files, { [`${name}/Cargo.toml`]: crate(name), [`${name}/src/lib.rs`]: source.join("") });
  const [first, second] = makeProject(files, rustup).run("cargo", {});
  assert.equal(first.compiled.length, 5);
  yield {
    work,
    ours: `compiles ${second.compiled.length}, in ${time(second.ms)}`,
    beside: `the first compiles 5, in ${time(first.ms)}`,
    goal,
    met: second.compiled.join() === "app",
  };
});
