import { expect, it } from "vitest";
import { finishBranch } from "./finish-branch.ts";
import { createProject, signal } from "./test-support.ts";

const state =
  "git for-each-ref; git worktree list; git status --porcelain; git -C .worktrees/api/limit status --porcelain";
const refs = "git for-each-ref --format='%(refname)'";

/** A session whose two tasks have landed on its branch. */
async function createSession(strategy = "worktree", fixture = {}) {
  const settings = { worktreePath: ".worktrees", ...fixture.settings };
  const project = await createProject({ files: { "a.txt": "a\n", "other.txt": "" }, ...fixture, settings });
  const { repository, options, task } = project;
  const landing = { strategy, branch: "api/limit" };
  await repository.openBranch({ ...landing, from: await repository.head(landing, signal) }, signal);
  await repository.publish(await task(landing, "echo one > a.txt", "One"), signal);
  await repository.publish(await task(landing, "echo two > a.txt", "Two"), signal);
  const finish = (run = "true", base = "main") =>
    finishBranch(options, { branch: "api/limit", base, commands: [{ run }] }, signal);
  return { ...project, finish };
}

it("moves the base forward without verifying the same files again, and leaves nothing behind", async () => {
  const { finish, user } = await createSession();
  const commit = user("git rev-parse api/limit");
  expect([await finish("false"), await finish("false")]).toEqual(Array(2).fill({ commit, verified: false }));
  expect(user(`${refs}; ls -A; cat a.txt`)).toBe("refs/heads/main\n.git\na.txt\nother.txt\ntwo");
});

it("rebases on the user's commits, and verifies that, twice if need be", async () => {
  const { finish, user } = await createSession();
  user("touch mine; git add mine; git commit -qm Mine; echo dirty > other.txt");
  user("cd .worktrees/api/limit; mkdir node_modules; touch node_modules/x");
  const flaky = "cat mine && { test -e ~/tried || ! touch ~/tried; }";
  expect(await finish(flaky)).toEqual({ commit: user("git rev-parse HEAD"), verified: true });
  expect(user(`git log --format=%s; git status --porcelain; ${refs}`)).toBe(
    "Two\nOne\nMine\nStart\n M other.txt\nrefs/heads/main",
  );
});

const ignoring = { files: { "a.txt": "a\n", "other.txt": "", ".gitignore": ".env\n*.db\ntarget\nnode_modules\n" } };

it.each([
  [".env", "echo secret > .env"],
  ["data/app.db", "mkdir data; echo rows > data/app.db"],
  ["credentials.json", "echo secret > credentials.json"],
  ["other.txt", "echo edit > other.txt"],
  ["other.txt", "echo staged > other.txt; git add other.txt; : > other.txt"],
  ["other.txt", "git update-index --assume-unchanged other.txt; echo edit > other.txt"],
  ["target/library/code", "git init -q target/library; echo 1 > target/library/code"],
  [".env", "echo secret > .env; ln -s .worktrees/api/limit/.env ../../../.env"],
])("neither commits nor removes %s, which exists only in the worktree: %s", async (path, script) => {
  const { finish, user } = await createSession("worktree", ignoring);
  const inWorktree = (more) => user(`cd .worktrees/api/limit; ${more}`);
  inWorktree(script);
  const [before, tip] = [inWorktree(`cat ${path}; git diff --cached`), user("git rev-parse api/limit")];
  expect(await finish()).toEqual({ commit: tip, verified: false, kept: expect.stringContaining(`there: ${path}.`) });
  expect([inWorktree(`cat ${path}; git diff --cached`), user("git rev-parse main")]).toEqual([before, tip]);
});

it("removes a worktree that holds only installed packages, caches and copies of the user's files", async () => {
  const { finish, user } = await createSession("worktree", ignoring);
  user("echo secret | tee .env notes app.db; cp .env notes .worktrees/api/limit");
  user(`cd .worktrees/api/limit; mkdir node_modules target __pycache__; ln -s ../../../app.db .
    touch node_modules/x target/CACHEDIR.TAG target/x __pycache__/x`);
  expect(await finish()).not.toHaveProperty("kept");
  expect(user("test ! -e .worktrees; cat .env notes app.db")).toBe("secret\nsecret\nsecret");
});

it("changes nothing when it cannot finish, and finishes once that is put right", async () => {
  const { finish, user } = await createSession();
  const fails = async (finishing: () => Promise<unknown>, code: string, words: string) => {
    const before = user(state);
    await expect(finishing()).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
    expect(user(state)).toBe(before);
  };
  user("touch .worktrees/api/limit/remains mine; git add mine; git commit -qm Other; echo mine > a.txt");
  await fails(() => finish("echo Broken; false"), "verify-failed", "Broken");
  await fails(() => finish("true", "mian"), "merge-refused", "mian");
  await fails(finish, "merge-refused", "a.txt");
  user("git commit -qam Mine");
  await fails(finish, "merge-conflict", "a.txt");

  user("git -C .worktrees/api/limit merge -q main || true");
  await fails(finish, "merge-refused", "abort the merge");
  user("(cd .worktrees/api/limit; echo both > a.txt; git commit -qam Resolve); git commit -qm Later --allow-empty");
  expect(await finish()).toMatchObject({ verified: true });
  expect(user("cat a.txt .worktrees/api/limit/remains; git ls-files")).toBe("both\na.txt\nmine\nother.txt");
});

it("takes a user who is on the branch over to the base, or changes nothing", async () => {
  const { finish, user } = await createSession("branch");
  const base = user(
    "git switch -q main; echo 1 > other.txt; git commit -qam Mine; git rev-parse HEAD; git switch -q -",
  );
  user("echo dirty > other.txt");
  await expect(finish()).rejects.toMatchObject({ code: "merge-refused" });
  expect(user("git rev-parse main; git branch --show-current; mv other.txt dirty; git restore other.txt")).toBe(
    `${base}\napi/limit`,
  );
  await finish();
  expect(user("git branch; git status --porcelain; cat a.txt other.txt")).toBe("* main\n?? dirty\ntwo\n1");
});

it("keeps a worktree with a file of its own, and lands nothing twice when repeated", async () => {
  const { finish, user } = await createSession("worktree", { settings: { copy: ".env" } });
  user(
    "git commit -qm Mine --allow-empty; git config status.showUntrackedFiles no; echo secret > .worktrees/api/limit/.env",
  );
  const { commit, kept } = await finish();
  expect(kept).toContain(".env");
  user("test ! -e .env; rm .worktrees/api/limit/.env");
  expect([await finish("false"), user(refs)]).toEqual([{ commit, verified: false, unmoved: true }, "refs/heads/main"]);
});

it("keeps the work of a branch that was deleted unmerged", async () => {
  const { finish, user } = await createSession();
  const tip = user("git rev-parse api/limit; rm -rf .worktrees; git update-ref -d refs/heads/api/limit");
  await expect(finish()).rejects.toThrow(`git branch api/limit ${tip}`);
  user(`git branch api/limit ${tip}`);
  expect(await finish()).toEqual({ commit: tip, verified: false });
  expect(user("git worktree list")).not.toContain("limit");
});

it("gives a repository with no commits its first", async () => {
  const { finish, user } = await createSession("worktree", { files: {}, init: "git init -q" });
  await finish();
  expect(user("git branch; cat a.txt")).toBe("* main\ntwo");
});
