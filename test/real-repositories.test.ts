import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { finishSession, resumeRun } from "@plangate/runtime";
import { describe, expect, test } from "vitest";
import {
  app,
  contents,
  direct,
  manifest,
  openCheckedProject,
  openProject,
  planOf,
  right,
  runs,
  shell,
  workers,
} from "./support.ts";

const commit = "git init -q; git add -A; git commit -qm Start";
const plan = planOf(direct("a"));
const settings = { checks: [] };
const implementing = (script: string) =>
  workers({ roles: { implement: { ...runs(script), files: { "src/a.js": right } } } });

test("the user's own test run finds no test of the session's worktree, which `finish` leaves no trace of", async () => {
  const { root, home, user, run } = await openCheckedProject();
  const report = await run({ plan, ...settings });
  expect(contents(resolve(root, report.worktree), "src/a.js")).toBe(right);
  expect(user("unset NODE_TEST_CONTEXT; node --test --test-reporter=tap; ls -A")).toMatch(
    /# tests 1\n.*\n.git\npackage.json\n/s,
  );
  await finishSession({ cwd: root, env: { ...process.env, HOME: home } });
  expect(readdirSync(join(home, ".plangate/worktrees"))).toEqual([]);
});

test("a session goes on in a project that was moved, and a new clone in the old place gets a worktree too", async () => {
  const { root, home, user, run } = await openCheckedProject();
  const first = await run({ plan: planOf(direct("a"), direct("b")), only: ["a"], branch: "work", ...settings });
  const moved = join(home, "moved");
  user(`mv "$PWD" ../moved`);
  const { status } = await resumeRun({ cwd: moved, adapter: workers(), only: ["b"] }).outcome;
  expect([status, contents(resolve(root, first.worktree), "src/b.js")]).toEqual(["completed", right]);

  shell(home, `git clone -q moved "${root}"`);
  const second = await run({ plan, branch: "work", ...settings });
  expect([second.status, second.worktree === first.worktree]).toEqual(["completed", false]);
  await finishSession({ cwd: moved });
  expect(existsSync(resolve(root, first.worktree))).toBe(false);
});

test("submodules, and those within them, come from the user's clone at the committed version", async () => {
  const add = "git -c protocol.file.allow=always submodule";
  const project = await openCheckedProject({
    init: `(mkdir ../inner; cd ../inner; echo deep > file; ${commit})
      (mkdir ../library; cd ../library; echo one > file; git init -q; ${add} -q add ../inner; ${commit})
      git init -q; ${add} -q add ../library vendor/library; ${add} -q update --init --recursive; ${commit}
      rm -rf ../inner ../library; cd vendor/library; echo two > file; git commit -qam Two`,
  });
  const reads = "grep -q one vendor/library/file && grep -q deep vendor/library/inner/file && git status -s";
  const adapter = implementing(`${reads}; git submodule update --init; touch vendor/library/file`);
  const report = await project.run({ plan: planOf(direct("a", { verify: reads })), adapter, ...settings });
  project.expectSmooth(report);
  expect([project.landed(report), contents(project.root, "vendor/library/file")]).toEqual([["src/a.js"], "two\n"]);
  await finishSession({ cwd: project.root });
  expect(project.user("git branch")).toBe("* main");
});

describe("a change inside a submodule", () => {
  const add = "git -c protocol.file.allow=always submodule -q add";
  const init = `(mkdir ../library; cd ../library; echo one > file; ${commit})
    git init -q; ${add} ../library library; ${add} ../library unfetched; ${commit}
    git submodule -q deinit -f unfetched; rm -rf .git/modules/unfetched`;

  test("fails the attempt by name, and the next starts without it", async () => {
    const project = await openProject({ init });
    const scripts = [
      "echo two > library/file",
      "cd library; touch new; git add new",
      "touch unfetched/new",
      "grep -q one library/file",
    ];
    const adapter = workers({
      roles: { implement: scripts.map((script) => ({ files: { "src/a.js": right }, ...runs(script) })) },
    });
    const report = await project.run({ plan: planOf(direct("a", { writes: [] })), adapter, attempts: 4 });
    const told = adapter.requests
      .slice(1, 4)
      .map(({ brief }) => /(\w+) was modified, but it is a submodule/.exec(brief)?.[1]);
    expect(told).toEqual(["library", "library", "unfetched"]);
    expect([report.status, project.landed(report)]).toEqual(["completed", ["src/a.js"]]);
  });

  test("is nobody's fault if the task's command makes it", async () => {
    const project = await openProject({ init });
    const verify = "touch library/built.o";
    const report = await project.run({ plan: planOf(direct("a", { verify })), adapter: implementing(verify) });
    project.expectSmooth(report);
    expect(project.landed(report)).toEqual(["src/a.js"]);
  });

  test("that a task names stops the run before its worker", async () => {
    const adapter = workers();
    const { run } = await openProject({ init });
    expect(await run({ plan: planOf(direct("a", { writes: "library/file" })), adapter })).toMatchObject({
      code: "invalid-plan",
      reason: expect.stringContaining("library/file, which lies in the submodule library"),
      tasks: [{ attempts: 0 }],
    });
    expect(adapter.requests).toEqual([]);
  });
});

test("git-crypt finds its key in checkouts and in the worktree", async ({ skip }) => {
  skip(!process.env.CI && !!spawnSync("git-crypt", ["--version"]).error, "git-crypt is not installed. Debian has it.");
  const files = { ...app, ".gitattributes": "src/* filter=git-crypt\n" };
  const project = await openCheckedProject({ files, init: `git init -q; git-crypt init; ${commit}` });
  const report = await project.run({ plan });
  project.expectSmooth(report);
  expect(project.user(`cd "${report.worktree}"; touch src/*; git status -s; cat src/a.js`)).toBe(right.trim());
  await finishSession({ cwd: project.root });
  expect(project.user("git branch; git cat-file blob HEAD:src/a.js")).toMatch(/^\* main\n.GITCRYPT/);
  expect(project.user("rm src/a.js; git restore src; cat src/a.js")).toBe(right.trim());
});

test("a worker's `npm install` may run a `prepare` that installs git hooks", async () => {
  const prepare = "git config core.hooksPath .githooks && echo true > .git/hooks/pre-commit";
  const project = await openCheckedProject({ files: { ...app, "package.json": manifest({ scripts: { prepare } }) } });
  const adapter = implementing("npm install --offline --no-audit; git config core.hooksPath");
  project.expectSmooth(await project.run({ plan, adapter, ...settings }));
});

test("a file that was committed with CRLF before `text` is nobody's change, until a task changes it", async () => {
  const project = await openCheckedProject({
    files: { ...app, "win.txt": "a\r\n", "other.txt": "b\r\n" },
    init: `${commit}; echo '*.txt text' > .gitattributes; git add .gitattributes; git commit -qm Text; touch *.txt`,
  });
  const adapter = implementing(`touch *.txt; echo c > other.txt`);
  const task = direct("a", { writes: ["src/a.js", "other.txt"], verify: "touch win.txt" });
  const report = await project.run({ plan: planOf(task), adapter, ...settings });
  project.expectSmooth(report);
  expect(project.landed(report)).toEqual(["other.txt", "src/a.js"]);
  project.user(`touch "${report.worktree}/win.txt"`);
  await finishSession({ cwd: project.root });
  expect(project.user("git branch; cat win.txt other.txt")).toBe("* main\na\r\nc");
});

test.each([
  ["all of it", "rm -rf ../../plangate-*"],
  ["its older files", "find .. -type f ! -name a.js -delete"],
])("a cleaner that takes %s from the temporary folder costs no attempt", async (_, script) => {
  const project = await openCheckedProject();
  const adapter = workers({ roles: { implement: runs(script) } });
  expect(await project.run({ plan, adapter, ...settings })).toMatchObject({ code: "temporary-wiped" });
  project.expectSmooth(await project.resume());
});

test.each([
  ["does not exist", "rmdir ~/tmp", "mkdir ~/tmp"],
  [
    "has no room",
    `echo '* filter=full' > .git/info/attributes; git config filter.full.required true
    git config filter.full.clean cat; git config filter.full.smudge 'cat > /dev/full'`,
    "rm .git/info/attributes",
  ],
])("a temporary folder that %s is named", async (problem, harm, repair) => {
  const project = await openCheckedProject();
  project.user(harm);
  expect(await project.run({ plan, strategy: "current", ...settings })).toMatchObject({
    code: "temporary-unwritable",
    reason: expect.stringContaining(`${project.temporary} ${problem}`),
  });
  project.user(repair);
  project.expectSmooth(await project.resume());
});
