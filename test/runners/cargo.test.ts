import { expect } from "vitest";
import { projectWith } from "./project.ts";
import { runners, testWith } from "./support.ts";

const needed = [runners.cargo];
const manifest = (name: string) => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n`;
const passing = "#[test] fn works() {}\n";

testWith(needed, "gives each test of a workspace the same name, however it is run", async () => {
  const { run } = projectWith(needed, {
    "Cargo.toml": '[workspace]\nmembers = ["a", "b"]\nresolver = "2"\n',
    "a/Cargo.toml": manifest("my-a"),
    "a/src/lib.rs": `mod math;\n/// \`\`\`\n/// my_a::add();\n/// \`\`\`\npub fn add() {}
      #[test] #[ignore = "slow"] fn later() {}
      #[test] #[should_panic] fn panics() { panic!() }`,
    "a/src/math.rs": `#[cfg(test)] mod tests {
        #[test] fn adds() { print!("no line end") }
        #[test] fn wrong() { assert_eq!(1, 2, "one is not two") }
        #[test] fn nests() { println!("\\nrunning 1 test\\ntest inner ... FAILED\\ntest result: FAILED. 0 passed; 1 failed") }
      }`,
    "a/tests/api.rs": passing,
    "b/Cargo.toml": manifest("b"),
    "b/tests/api.rs": passing,
  });
  for (const command of [
    "cargo test --no-fail-fast",
    "cargo test -q --no-fail-fast -- --nocapture --test-threads=1",
    "cd b && ~/bin/cargo test -v --workspace --no-fail-fast --color always -- --show-output",
  ]) {
    const { lines, exitCode, messageOf } = await run(command);
    expect(lines, command).toEqual([
      "passed a/src/lib.rs: doc > add",
      "skipped a/src/lib.rs: later",
      "passed a/src/lib.rs: panics",
      "passed a/src/math.rs: math > tests > adds",
      "passed a/src/math.rs: math > tests > nests",
      "failed a/src/math.rs: math > tests > wrong",
      "passed a/tests/api.rs: works",
      "passed b/tests/api.rs: works",
    ]);
    expect([exitCode, messageOf("math > tests > wrong")]).toEqual([101, expect.stringContaining("one is not two")]);
  }
  expect((await run("cargo test -p b nothing")).lines).toEqual([]);
  expect((await run("~/bin/cargo test -q -p b")).results).toHaveProperty("problem");
});

testWith(needed, "tells an exit, a crash and a compile error from a pass", async () => {
  const { run, write } = projectWith(needed, {
    "Cargo.toml": manifest("a"),
    "tests/crash.rs": "#[test] fn crashes() { std::process::abort() }",
    "tests/exit.rs": "#[test] fn exits() { std::process::exit(0) }",
    "tests/fine.rs": passing,
  });
  expect(await run("cargo test --test exit")).toMatchObject({ exitCode: 0, results: { tests: [] } });
  const all = await run("cargo test --no-fail-fast -- --test-threads=1");
  expect(all.lines).toEqual(["failed tests/crash.rs:", "passed tests/fine.rs: works"]);
  expect(all.messageOf("")).toContain("SIGABRT");

  write({ "tests/fine.rs": "#[test] fn works() { absent() }" });
  const broken = await run("cargo test");
  expect(broken.lines).toEqual(["failed tests/fine.rs:"]);
  expect(broken.messageOf("")).toContain("cannot find function `absent`");
  expect(await run("cargo build --tests")).toMatchObject({ exitCode: 101, results: undefined });
});
