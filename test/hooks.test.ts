import { fileURLToPath } from "node:url";
import { finishSession } from "@plangate/runtime";
import { expect, test } from "vitest";
import { app, direct, openCheckedProject, openProject, planOf, right, workers } from "./support.ts";

const packages = fileURLToPath(new URL("../node_modules", import.meta.url));
const install = `ln -s '${packages}' node_modules && node_modules/.bin/husky`;
/** Installs a hook in the user's clone. */
const hook = (name: string, script: string) =>
  `printf '#!/bin/sh\\n%s\\n' '${script}' > .git/hooks/${name}; chmod +x .git/hooks/${name}`;

test("under Husky and commitlint, an imported plan's commits and their squash are accepted, by the base's hooks", async () => {
  const files = {
    ...app,
    ".gitignore": "node_modules\n",
    ".commitlintrc.json": '{ "extends": ["@commitlint/config-conventional"] }',
    ".husky/commit-msg": 'commitlint --edit "$1"\n',
    ".husky/pre-commit": 'git diff --cached --name-only >> "$HOME/staged"\n',
  };
  const project = await openCheckedProject({ files }, { checks: [], setup: [install], separation: "off" });
  project.user(install);
  const loosened = {
    ".husky/commit-msg": "exit 0\n",
    ".husky/pre-commit": 'touch "$HOME/worker-ran"\n',
    ".commitlintrc.json": '{ "rules": { "header-min-length": [2, "always", 1] } }',
  };
  const paths = Object.keys(loosened);
  const reply = { outcome: "done", summary: "It is a long story. ".repeat(12) };
  const report = await project.run({
    plan: planOf(
      direct("a", { writes: ["src/a.js", ...paths], configures: paths, commit: "Fix(api): Add a." }),
      direct("b", { dependsOn: "a" }),
    ),
    adapter: workers({ tasks: { a: { implement: { files: { "src/a.js": right, ...loosened }, reply } } } }),
  });
  project.expectSmooth(report);
  expect(project.commits(report)).toEqual(["fix(api): add a", "feat: add b"]);
  expect(project.user(`git log -1 --format=%b ${report.branch}~`)).toMatch(/^(.{1,72}\n){4}\nTask: a$/);
  expect(project.landed(report)).toEqual(expect.arrayContaining(paths));
  expect(project.user("cat ~/staged; test ! -e ~/worker-ran")).toBe("src/a.js\nsrc/b.js");
  expect(report.workers).toHaveLength(2);

  const squash = { cwd: project.root, env: project.env, squash: true };
  await finishSession(squash);
  expect(project.user("git log --format=%B; git status --short")).toBe(
    "feat: goal\n\n- fix(api): add a\n- feat: add b\n\nStart",
  );
  await finishSession(squash);
});

test("a refusal reaches the next worker, and what the hooks rewrite is verified and lands", async () => {
  // The first line fails when nothing is staged, as many hooks do. The last is a formatter that fails if it had work.
  const check = `files=$(git diff --cached --name-only | grep ^src/)
    if grep -H debugger $files; then exit 1; fi
    for file in $files; do grep -q formatted $file || { echo "// formatted" >> $file; failed=1; }; done; exit $failed\n`;
  const project = await openProject({ files: { ...app, ".husky/pre-commit": check } });
  project.user(hook("commit-msg", 'printf "\\nOn: %s\\n" $(git branch --show-current) >> "$1"'));
  const turns = [{ files: { "src/a.js": `debugger; ${right}` } }, { files: { "src/a.js": right } }];
  const adapter = workers({ roles: { implement: turns } });
  const report = await project.run({ plan: planOf(direct("a")), adapter, branch: "work" });
  expect(report.tasks).toMatchObject([{ status: "completed", attempts: 1 }]);
  expect(adapter.requests.findLast(({ role }) => role === "implement")?.brief).toContain("src/a.js:debugger;");
  expect(project.user("git show work:src/a.js")).toBe(`${right}// formatted`);
  expect(project.user("git log -1 --format=%B work")).toMatch(/Task: a\n\nOn: work$/);
  const commit = project.user("git rev-parse work");
  expect(report.tasks[0]?.evidence.at(-1)).toMatchObject({ purpose: "merged", commit, outcome: "passed" });
});

test.each([
  ["pre-commit", "no-such-linter", "cannot run"],
  ["commit-msg", "echo Broken; exit 1", "fails without the session's work too"],
])("a %s hook that says `%s` is nobody's fault", async (name, script, notice) => {
  const project = await openProject();
  project.user(hook(name, script));
  const report = await project.run({ plan: planOf(direct("a")), separation: "off" });
  project.expectSmooth(report);
  expect(report.tasks[0]?.flags).toContain("hook-skipped");
  expect(report.notices.join()).toContain(notice);
});

test("a hook that links to a committed script is the base's, also once a task's version is in the user's folder", async () => {
  const init =
    "chmod +x check.sh; git init -q; git add -A; git commit -qm Start; ln -s ../../check.sh .git/hooks/pre-commit";
  const script = (word: string) => `#!/bin/sh\necho ${word} >> "$HOME/ran"\n`;
  const project = await openProject({ files: { ...app, "check.sh": script("base") }, init });
  const adapter = workers({
    tasks: { a: { implement: { files: { "src/a.js": right, "check.sh": script("worker") } } } },
  });
  const plan = planOf(direct("a", { writes: ["src/a.js", "check.sh"] }), direct("b", { dependsOn: "a" }));
  project.expectSmooth(await project.run({ plan, adapter, strategy: "current", separation: "off" }));
  expect(project.user("cat ~/ran; grep -c worker check.sh")).toBe("base\nbase\n1");
});

test("`finish` words its merge commit for the hook, and changes nothing while the hook refuses", async () => {
  const project = await openProject({ init: "git init -q; git add -A; git commit -qm 'ABC-1: Start'" });
  project.user(hook("commit-msg", 'grep -q "^ABC-[0-9]" "$1" || { echo Name a ticket; exit 1; }'));
  const plan = planOf(direct("a", { commit: "ABC-2: Add a" }));
  project.expectSmooth(await project.run({ plan, separation: "off", strategy: "branch", branch: "work" }));
  project.user(`mine() { touch $1; git add $1; git commit -qm "ABC-3: $1"; }
    git switch -q main; mine one; git switch -q work; git merge -q -m 'ABC-3: Merge' main; git switch -q main; mine two
    cp .git/hooks/commit-msg ~/hook; ${hook("commit-msg", 'grep -q "^ABC-3" "$1" || { echo Closed ticket; exit 1; }')}`);
  const options = { cwd: project.root, env: project.env };
  await expect(finishSession(options)).rejects.toThrow(/Closed ticket\n.*--message/);
  expect(project.user("git log -1 --format=%s; cp ~/hook .git/hooks/commit-msg")).toBe("ABC-3: two");
  await finishSession(options);
  expect(project.user("git log -1 --format=%s")).toBe("ABC-2: Merge branch 'work' into main");
});

test("a planner is shown the recent commits", async () => {
  const project = await openProject({ init: "git init -q; git add -A; git commit -qm 'core: start here'" });
  const adapter = workers();
  await project.run({ goal: "Add a", adapter, planOnly: true });
  expect(adapter.requests.at(-1)?.brief).toContain(
    "## Recent commits, as a model for `commit`\n\n```\ncore: start here\n```",
  );
});
