import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { cancelSession, finishSession } from "@plangate/runtime";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openRepository } from "../packages/runtime/src/repository/open-repository.ts";
import { createProject, signal } from "../packages/runtime/src/repository/test-support.ts";
import { environmentFor, runners, testWith } from "./runners/support.ts";
import { contents, direct, openCheckedProject, planOf, shell, write } from "./support.ts";

/** With 600 files, the system's `find`, `grep` and `cp` do the work. */
const installing = (files = 1) =>
  `echo >> ~/setups; mkdir -p node_modules/a/deep node_modules/b/deep; cd node_modules; seq ${files} | xargs touch
  echo a > a/deep/index.js; echo b > b/deep/index.js; echo "$PWD" > shim; ln -s "$PWD/a" link`;
const intact = `cd node_modules; test "$(cat a/deep/index.js shim; readlink link; ls a/deep)" = "a\n$PWD\n$PWD/a\nindex.js"`;
const setups = (home: string) => contents(home, "setups").length;

describe.each([1, 600])("what setup made, with %i more files", (files) => {
  test("is made once for each pool, and copies point at themselves", async () => {
    const { repository, start, run, home } = await createProject({ settings: { setup: installing(files) } });
    const lent = await Promise.all([..."abc"].map((name) => repository.lend({ commit: start, name }, signal)));
    const runs = await Promise.all([1, 2, 3].map((number) => run(start, `${intact} && sleep 0.${number}`)));
    for (const { cwd } of lent) shell(cwd, intact);
    expect(runs.map(({ results }) => results[0].outcome)).toEqual(["passed", "passed", "passed"]);
    expect(setups(home)).toBe(2);
    await repository.dispose();
  });

  test("is put back after any change, in a checkout or in the spare copy", async () => {
    const { start, work, home, temporary } = await createProject({ settings: { setup: installing(files) } });
    const file = "a/deep/index.js";
    for (const edit of [
      `cp -p ${file} ~/old; echo x > ${file}; touch -r ~/old ${file}`,
      `ln ${file} ~/linked; echo y > ~/linked; touch -r ~/old ${file}`,
      "mv a c; mv b a; mv c b",
      `rm ${file}`,
      "touch a/deep/added.js",
    ]) {
      await work(start, `${intact}; ${edit}`);
    }
    await work(start, intact);
    expect(setups(home)).toBe(1);
    shell(temporary, `for file in */*/node_modules/${file}; do echo z > "$file"; done`);
    await work(start, intact);
    expect(setups(home)).toBe(2);
  });
});

test.each([
  ["a Python environment", "mkdir env; touch env/pyvenv.cfg"],
  ["a program that holds its path", 'printf "\\000%s" "$PWD" > program'],
  ["containers", "true docker compose up"],
])("setup runs in each checkout if it makes %s", async (_name, script) => {
  const { repository, start, home } = await createProject({ settings: { setup: `echo >> ~/setups; ${script}` } });
  await Promise.all([..."abc"].map((name) => repository.lend({ commit: start, name }, signal)));
  expect(setups(home)).toBe(3);
});

test("what setup built from another commit is older than the source that differs", async () => {
  const setup = "touch ~/started; sleep 0.5; cat a.* > built";
  const { repository, start, user, home } = await createProject({ settings: { setup } });
  const other = user("echo other > a.txt; git commit -qam Other; git rev-parse HEAD");
  const lend = (commit: string) => repository.lend({ commit, name: "worker" }, signal);
  const first = lend(start);
  await vi.waitUntil(() => existsSync(join(home, "started")), { timeout: 20_000 });
  const [copy] = await Promise.all([lend(other), first]);
  expect(shell(copy.cwd, "cat built; find a.txt -newer built")).toBe("a\na.txt");
});

describe("between a session's runs", () => {
  async function stopped(more = {}) {
    const project = await openCheckedProject();
    write(project.root, { ".env": "KEY=1" });
    const stop = new AbortController();
    const plan = planOf(
      direct("a"),
      direct("b", { dependsOn: ["a"], verify: `test "$(cat node_modules/a/deep/index.js)" = a` }),
    );
    const settings = { setup: installing(), copy: [".env"], checks: [], strategy: "worktree", ...more };
    const run = project.start({ plan, ...settings, signal: stop.signal });
    const commands = [];
    run.on("command-started", ({ command }) => commands.push(command));
    expect(await run.on("task-completed", () => stop.abort()).outcome).toMatchObject({ ended: false });
    return { ...project, commands, kept: () => readdirSync(project.temporary) };
  }

  test("checkouts stay private, spare setup, and go with `finish`", async () => {
    const { root, home, temporary, kept, resume, commands } = await stopped();
    expect(commands).toContainEqual(
      expect.objectContaining({ task: "a", run: "grep -q number src/a.js", isSetup: false }),
    );
    expect(new Set(kept().map((name) => statSync(join(temporary, name)).mode & 0o777))).toEqual(new Set([0o700]));
    expect([(await resume()).status, setups(home)]).toEqual(["completed", 2]);
    expect(kept()).not.toEqual([]);
    await finishSession({ cwd: root });
    expect(kept()).toEqual([]);
  });

  test("they go with `cancel`", async () => {
    const { root, kept } = await stopped();
    expect(kept()).not.toEqual([]);
    await cancelSession({ cwd: root });
    expect(kept()).toEqual([]);
  });

  test.each([
    ["an edit", `for file in */*/node_modules/a/deep/index.js; do echo z > "$file"; done`],
    ["a changed record", "for file in */record; do printf 0 >> $file; done"],
    ["a changed copy of the user's", "cd ../My*; echo KEY=2 > .env"],
    ["a wiped folder", "rm -rf ./*"],
  ])("after %s, setup runs again", async (_name, script) => {
    const { home, temporary, resume, kept } = await stopped({ strategy: "current" });
    shell(temporary, script);
    expect([(await resume()).status, setups(home), kept()]).toEqual(["completed", 4, []]);
  });

  test("any run removes them after three days, and none are left below a node_modules", async () => {
    const { repository, options, start, work, home, temporary } = await createProject({
      settings: { setup: "touch made" },
    });
    await work(start, "true");
    await repository.dispose({ keep: true });
    async function runAnother(days: number): Promise<number> {
      const later = vi.spyOn(Date, "now").mockReturnValue(Date.now() + days * 24 * 3600 * 1000);
      onTestFinished(() => later.mockRestore());
      const other = await openRepository({ ...options, session: "two" });
      await other.run({ commit: start, commands: [{ run: "true" }] }, signal);
      await other.dispose({ keep: true });
      later.mockRestore();
      return readdirSync(temporary).length;
    }
    write(home, { "node_modules/library.js": "" });
    expect([await runAnother(2), await runAnother(4)]).toEqual([3, 0]);
  });
});

testWith(
  [runners.cargo],
  "cargo builds only what changed, and no earlier build passes for a later tree's",
  async () => {
    const crate = (name: string) => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n`;
    const files = {
      "Cargo.toml": `${crate("app")}[dependencies]\npart = { path = "part" }\n`,
      "src/lib.rs": "pub fn one() -> u8 { part::ONE }\n",
      "src/bin/tool.rs": "fn main() {}\n",
      "part/Cargo.toml": crate("part"),
      "part/src/lib.rs": "pub const ONE: u8 = 1;\n",
      "part/build.rs": `fn main() { println!("cargo:rerun-if-changed=build.rs"); assert!(std::fs::read("data").unwrap() == b"good"); }\n`,
      "part/data": "good",
    };
    const { options, start, work, home } = await createProject({ files });
    const env = { ...options.env, ...environmentFor(home, runners.cargo), CARGO_TARGET_DIR: join(home, "shared") };
    const repository = await openRepository({ ...options, env });
    const build = async (commit: string, run = "cargo build") =>
      (await repository.run({ commit, commands: [{ run }] }, signal)).results[0];
    const compiled = ({ tail }) => tail.match(/(?<=Compiling )\w+/g);

    expect(compiled(await build(start))).toEqual(["part", "app"]);
    const edited = await build(await work(start, "echo '// More' >> src/lib.rs"));
    expect([edited.outcome, compiled(edited)]).toEqual(["passed", ["app"]]);
    const without = await build(await work(start, "rm src/bin/tool.rs"), "cargo build && test ! -e target/debug/tool");
    expect(without.outcome).toBe("passed");
    // The build script does not say that it reads this file.
    expect((await build(await work(start, "echo bad > part/data"))).outcome).toBe("failed");
    expect(existsSync(join(home, "shared"))).toBe(false);
    await repository.dispose();
  },
);
