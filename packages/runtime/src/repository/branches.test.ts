import { existsSync, readdirSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { contents, createProject, signal, write } from "./test-support.ts";

const current = { strategy: "current", branch: "main" };
const worktree = { strategy: "worktree", branch: "api/limit" };
const branch = { strategy: "branch", branch: "api/limit" };
const refused = (words: string) => ({ refused: expect.stringContaining(words) });

describe("inspect", () => {
  it("lists branches, the user's uncommitted files and the instructions, and writes nothing", async () => {
    const { repository, start, top, temporary, user } = await createProject({
      files: {
        "AGENTS.md": "Top",
        "CLAUDE.md": "Top",
        "app/AGENTS.md": "x".repeat(50_000),
        "app/a b": "",
        "app/old": "1",
      },
      root: "app",
      planPaths: ["plan.yaml"],
    });
    const ours = [".workflow/x", ".worktrees/x", "plan.yaml", "node_modules/x"];
    write(top, Object.fromEntries([...ours, "a b", "new/é", "../outside"].map((path) => [`app/${path}`, "1"])));
    user("git branch other; git mv old renamed; ln -s AGENTS.md CLAUDE.md");
    const files = () => user("cd ..; find .git -type f -exec cksum {} +");
    const before = files();
    expect(await repository.inspect({}, signal)).toEqual({
      git: true,
      checks: [],
      tests: [],
      log: ["Start"],
      changedAt: { "plan.yaml": expect.any(Number) },
      head: start,
      branch: "main",
      branches: { main: start, other: start },
      dirty: ["../outside", "CLAUDE.md", "a b", "new/é", "old", "renamed"],
      instructions: [
        { path: "../AGENTS.md", text: "Top" },
        { path: "AGENTS.md", text: expect.stringMatching(/^x{32000}\n\[Cut/) },
      ],
    });
    expect([files(), readdirSync(temporary)]).toEqual([before, []]);
  });

  it.each([true, false])("follows a link to instructions only inside the project (git: %s)", async (git) => {
    const { repository, user } = await createProject({ git, files: { "docs/rules.md": "Ours" } });
    user("echo Private > ../notes; ln -s ../notes AGENTS.md; ln -s docs/rules.md CLAUDE.md");
    expect((await repository.inspect({}, signal)).instructions).toEqual([{ path: "CLAUDE.md", text: "Ours" }]);
  });
});

describe("the current branch", () => {
  it("moves around uncommitted work, and a repeat changes nothing", async () => {
    const { repository, task, user } = await createProject();
    user("echo mine >> a.txt; touch staged; git add staged; git config branch.main.mergeOptions --squash");
    const first = await task(current, "echo b > b.txt");
    expect(await repository.publish(first, signal)).toBe("moved");
    expect(user("git status --porcelain; cat b.txt; git rev-parse refs/plangate/one/tip")).toBe(
      ` M a.txt\nA  staged\nb\n${first.commit}`,
    );
    user("git commit -qm Mine");
    expect(await repository.publish(first, signal)).toBe("moved");
  });

  it.each([
    ["an edit", "echo mine > a.txt; git config merge.autoStash true", "a.txt"],
    ["an untracked file", "echo mine > b.txt", "b.txt"],
    ["an ignored file", "echo b.txt > .gitignore; echo mine > b.txt", "b.txt"],
    ["a lock", "echo mine > .git/index.lock", ".git/index.lock"],
  ])("stays, with git's reason, if %s is in the way", async (_, script, path) => {
    const { repository, start, task, user, root } = await createProject();
    const ready = await task(current, "echo task | tee a.txt b.txt");
    user(script);
    expect(await repository.publish(ready, signal)).toEqual(refused(path));
    expect([contents(root, path), await repository.head(current, signal), user("git stash list")]).toEqual([
      "mine\n",
      start,
      "",
    ]);
  });

  it("is updated in full even if the run is aborted meanwhile", async () => {
    const { repository, task, user, home } = await createProject();
    const ready = await task(current, "echo 1 | tee b c");
    user(`git config filter.slow.smudge 'touch ~/began; until test -e ~/aborted; do sleep 0.02; done; cat'
      echo 'b filter=slow' > .git/info/attributes`);
    const abort = new AbortController();
    const publishing = repository.publish(ready, abort.signal);
    await vi.waitUntil(() => existsSync(`${home}/began`), 60_000);
    abort.abort();
    user("touch ~/aborted");
    expect([await publishing, user("git status --porcelain; cat b c")]).toEqual(["moved", "1\n1"]);
  });

  it("has diverged when the user committed", async () => {
    const { repository, task, user } = await createProject();
    const ready = await task(current, "touch b");
    user("git commit -qm Mine --allow-empty");
    expect(await repository.publish(ready, signal)).toBe("diverged");
    expect(await repository.head(current, signal)).toBe(user("git rev-parse HEAD"));
  });

  it("moves alone when the user has switched away, but not under a rebase", async () => {
    const { repository, start, task, user } = await createProject();
    const ready = await task(current, "touch b");
    user("git rebase -q --root --exec false || true");
    expect(await repository.publish(ready, signal)).toEqual(refused("rebase"));
    user("git rebase --abort; git switch -qc other");
    expect(await repository.publish(ready, signal)).toBe("moved");
    expect(user("git rev-parse main HEAD; ls")).toBe(`${ready.commit}\n${start}\na.txt`);
  });

  it("may be a detached HEAD, and is then never a branch that the user took later", async () => {
    const { repository, start, task, user } = await createProject();
    const detached = { strategy: "current", branch: null };
    user("git switch -q --detach");
    expect(await repository.inspect({}, signal)).toMatchObject({ head: start, branch: null });
    expect(await repository.publish(await task(detached, "touch b"), signal)).toBe("moved");
    expect(user("ls; git switch -qc rescue")).toBe("a.txt\nb");
    expect(await repository.publish(await task(detached, "touch c"), signal)).toEqual(refused("detached"));
    expect(user("ls; git rev-parse main")).toBe(`a.txt\nb\n${start}`);
  });

  it("may have no commit yet", async () => {
    const { repository, task, user } = await createProject({
      files: { ".gitignore": "b", b: "mine" },
      init: "git init -q",
    });
    expect(await repository.inspect({}, signal)).toMatchObject({ head: null, branch: "main", dirty: [".gitignore"] });
    const ready = await task(current, "echo task > b");
    expect(await repository.publish(ready, signal)).toEqual(refused("overwritten"));
    expect(user("git branch; cat b; rm b")).toBe("mine");
    expect(await repository.publish(ready, signal)).toBe("moved");
    expect(user("cat b; git log --format=%s")).toBe("task\nTask\nInitial commit");
  });
});

describe("a new branch", () => {
  it("gets a worktree that the user's status does not show, and outlives it", async () => {
    const { repository, start, task, user } = await createProject({ settings: { worktreePath: ".worktrees" } });
    const open = () => repository.openBranch({ ...worktree, from: start }, signal);
    expect([await open(), await open()]).toEqual(Array(2).fill({ worktree: ".worktrees/api/limit" }));
    expect(await repository.publish(await task(worktree, "touch b"), signal)).toBe("moved");
    expect(user("git status --porcelain; git rev-parse HEAD; ls .worktrees/api/limit")).toBe(`${start}\na.txt\nb`);

    user("rm -rf .worktrees");
    expect(await repository.publish(await task(worktree, "touch c"), signal)).toBe("moved");
    await open();
    expect(user("git status --porcelain; ls .worktrees/api/limit")).toBe("a.txt\nb\nc");
  });

  it("is checked out, and made again from the private ref if the user deletes it", async () => {
    const { repository, start, task, user } = await createProject();
    const open = () => repository.openBranch({ ...branch, from: start }, signal);
    expect([await open(), await open(), user("git branch --show-current")]).toEqual([{}, {}, "api/limit"]);
    await repository.publish(await task(branch, "touch b"), signal);
    user("git switch -q main; git branch -D api/limit");
    expect(await repository.publish(await task(branch, "touch c"), signal)).toBe("moved");
    expect(user("git ls-tree --name-only api/limit")).toBe("a.txt\nb\nc");
  });

  it("is refused, with nothing made, for a bad name, a taken folder or work in the way", async () => {
    const { repository, start, work, user } = await createProject({ settings: { worktreePath: ".worktrees" } });
    for (const name of ["../up", "-f", "a b", "HEAD", "@{-1}", "", "x.lock", null]) {
      expect(await repository.openBranch({ ...worktree, branch: name, from: start }, signal)).toEqual(
        refused("not a valid"),
      );
    }
    const from = await work(start, "echo task > a.txt");
    user("mkdir -p .worktrees/api/limit; touch .worktrees/api/limit/mine; echo mine > a.txt");
    expect(await repository.openBranch({ ...worktree, from }, signal)).toEqual(refused("already there"));
    expect(await repository.openBranch({ ...worktree, branch: "main", from }, signal)).toEqual(refused("main"));
    expect(await repository.openBranch({ ...branch, from }, signal)).toEqual(refused("a.txt"));
    expect(user("git branch")).toBe("* main");
  });
});
