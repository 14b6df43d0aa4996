import { finishSession } from "@plangate/runtime";
import { describe, expect, test } from "vitest";
import { app, direct, openProject, planOf, right, runs, shell, tdd, testOf, workers, write } from "./support.ts";

describe("outside git", () => {
  test("the person's edits during a turn and during a command stay, and a worker reaches no ignored file", async () => {
    const files = { ...app, ".gitignore": "*.db\n", "app.db": "rows\n", "notes.txt": "" };
    const { root, ...project } = await openProject({ git: false, files });
    const act = ({ cwd }) => {
      shell(root, "echo turn >> notes.txt; echo new > mine.txt");
      shell(cwd, "rm -f app.db");
    };
    const plan = planOf(direct("a", { verify: `echo command > '${root}/during.txt'` }));
    const adapter = workers({ roles: { implement: { files: { "src/a.js": right }, act } } });
    project.expectSmooth(await project.run({ plan, adapter }));
    expect(project.user("cat notes.txt mine.txt during.txt app.db src/a.js")).toBe(
      `turn\nnew\ncommand\nrows\n${right.trim()}`,
    );
  });

  test("an edit to the task's own file is merged with the task's", async () => {
    const { root, ...project } = await openProject({ git: false, files: { "list.txt": "1\n2\n3\n4\n5\n" } });
    const implement = { files: { "list.txt": "task\n2\n3\n4\n5\n" }, act: () => shell(root, "echo mine >> list.txt") };
    const plan = planOf(direct("a", { writes: ["list.txt"], verify: "grep task list.txt" }));
    project.expectSmooth(await project.run({ plan, adapter: workers({ roles: { implement } }) }));
    expect(project.user("cat list.txt")).toBe("task\n2\n3\n4\n5\nmine");
  });

  test("a session that the first release left in mid-turn goes on, and undoes nothing", async () => {
    const project = await openProject({ git: false });
    const stop = new AbortController();
    const adapter = workers({ roles: { implement: { act: () => stop.abort() } } });
    await project.run({ plan: planOf(tdd("a")), adapter, signal: stop.signal });
    // That release worked in the folder itself, and noted there how to put it back.
    const before = project.user("git --git-dir .workflow/.state/files.git rev-parse folder");
    const loan = { owner: { host: "gone", pid: 1, start: "0" }, before, ignored: [] };
    write(project.root, {
      ".workflow/.state/files.git/loan.json": JSON.stringify(loan),
      "test/a.test.js": testOf("a"),
    });
    project.user("echo '// mine' >> src/old.js; echo mine > notes.txt");

    expect(await project.resume()).toMatchObject({ status: "completed", tasks: [{ attempts: 0 }] });
    expect(project.user("tail -qn1 src/old.js notes.txt src/a.js")).toBe(`// mine\nmine\n${right.trim()}`);
  });
});

describe.each([true, false])("a file that git ignores (in git: %s)", (git) => {
  const files = { ...app, ".gitignore": ".env*\ndist\npackage-lock.json\n" };
  const writing = (made) => workers({ roles: { implement: { files: made } } });

  test("lands if `writes` names it, and no other does", async () => {
    const project = await openProject({ git, files });
    const writes = [".env.{example,test.example}", "src/**", "package.json", "package-lock.json"];
    const adapter = writing({ ".env.example": "KEY=\n", "src/.env": "", "package-lock.json": "{}" });
    const plan = planOf(
      direct("a", { writes, verify: "true" }),
      direct("b", { approach: "check", dependsOn: ["a"], verify: "grep KEY .env.example" }),
    );
    project.expectSmooth(await project.run({ plan, adapter, strategy: "current" }));
    expect(project.user("cat .env.example; test ! -e src/.env; test ! -e package-lock.json")).toBe("KEY=");
  });

  test("is not committed if it is a copy of the person's, and the task does not complete without it", async () => {
    const project = await openProject({ git, files });
    project.user("echo KEY=mine > .env");
    const plan = planOf(direct("a", { writes: [".env"], verify: "true" }));
    const report = await project.run({ plan, adapter: writing({ ".env": "KEY=mine\nPORT=1\n" }), copy: [".env"] });
    expect(report).toMatchObject({ status: "failed", reason: expect.stringContaining("changed .env") });
    expect([report.tasks[0].attempts, project.user("cat .env")]).toEqual([0, "KEY=mine"]);
  });
});

test("a test worker is not blamed for an ignored build that `writes` names", async () => {
  const project = await openProject({ files: { ...app, ".gitignore": "dist\n" } });
  const build = "mkdir -p dist; echo 1 > dist/a.js";
  const plan = planOf(
    tdd("a", { writes: ["src/a.js", "test/a.test.js", "dist/a.js"], verify: `${build}; node test/a.test.js` }),
  );
  const adapter = workers({ roles: { test: { files: { "test/a.test.js": testOf("a") }, ...runs(build) } } });
  project.expectSmooth(await project.run({ plan, adapter }));
});

describe("signing", () => {
  async function openSigning(gpgsign = true) {
    const project = await openProject();
    project.user(`ssh-keygen -q -t ed25519 -N '' -f ~/key; echo "user@example.com $(cat ~/key.pub)" > ~/signers
      git config gpg.format ssh; git config user.signingkey ~/key; git config gpg.ssh.allowedSignersFile ~/signers
      git config commit.gpgsign ${gpgsign}`);
    const log = () => project.user("git log --format='%G? %s' main").split("\n").sort();
    const diverge = ({ worktree }) =>
      project.user(
        `(cd ${worktree}; touch mine; git add mine; git commit -qS -m Mine); git commit -qS --allow-empty -m Later`,
      );
    return { ...project, log, diverge, finish: () => finishSession({ cwd: project.root }) };
  }

  test("tasks' commits are signed, and so is all that `finish` rebases", async () => {
    const project = await openSigning();
    const report = await project.run({ plan: planOf(direct("a")) });
    expect(project.user(`git log -1 --format=%G? ${report.branch}`)).toBe("G");
    project.diverge(report);
    await project.finish();
    expect(project.log()).toEqual(["G Add a", "G Later", "G Mine", "N Start"]);
  });

  test("`finish` signs what landed before signing was asked for", async () => {
    const project = await openSigning(false);
    await project.run({ plan: planOf(direct("a")) });
    project.user("git config commit.gpgsign true");
    await project.finish();
    expect(project.log()).toEqual(["G Add a", "N Start"]);
  });

  test("a commit that the person chose to sign keeps its signature", async () => {
    const project = await openSigning(false);
    project.diverge(await project.run({ plan: planOf(direct("a")) }));
    await project.finish();
    expect(project.log()).toEqual(expect.arrayContaining(["G Mine", "N Add a"]));
  });

  test("without the key the run stops and says why, and goes on with no new worker once it is there", async () => {
    const project = await openSigning();
    project.user("mv ~/key ~/away");
    const stopped = await project.run({ plan: planOf(direct("a")) });
    expect(stopped).toMatchObject({ status: "failed", reason: expect.stringContaining("commit.gpgsign") });
    expect(project.commits(stopped)).toEqual([]);
    project.user("mv ~/away ~/key");
    const report = await project.resume();
    project.expectSmooth(report);
    expect([report.workers.length, project.user(`git log -1 --format=%G? ${report.branch}`)]).toEqual([2, "G"]);
  });

  test("a folder outside git needs no key", async () => {
    const project = await openProject({ git: false });
    project.user("git config --global commit.gpgsign true");
    project.expectSmooth(await project.run({ plan: planOf(direct("a")) }));
  });
});
