import { expect, it } from "vitest";
import { finishBranch } from "./finish-branch.ts";
import { createProject, signal } from "./test-support.ts";

const state =
  "git for-each-ref; git worktree list; git status --porcelain; git -C .worktrees/api/limit status --porcelain";
const refs = "git for-each-ref --format='%(refname)'";

/** A session whose two tasks have landed on its branch. */
async function createSession(strategy = "worktree", fixture = {}) {
  const project = await createProject({ files: { "a.txt": "a\n", "other.txt": "" }, ...fixture });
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

it("commits what remains, rebases on the user's commits, and verifies that, twice if need be", async () => {
  const { finish, user } = await createSession();
  user("touch mine; git add mine; git commit -qm Mine; echo dirty > other.txt");
  user("cd .worktrees/api/limit; touch remains; mkdir node_modules; touch node_modules/x");
  const flaky = "cat mine remains && { test -e ~/tried || ! touch ~/tried; }";
  expect(await finish(flaky)).toEqual({ commit: user("git rev-parse HEAD"), verified: true });
  expect(user(`git log --format=%s; git status --porcelain; ${refs}`)).toBe(
    "Commit what remained in the worktree\nTwo\nOne\nMine\nStart\n M other.txt\nrefs/heads/main",
  );
});

it("changes nothing when it cannot finish, and finishes once that is put right", async () => {
  const { finish, user } = await createSession();
  const fails = async (finishing: () => Promise<unknown>, code: string, words: string) => {
    const before = user(state);
    await expect(finishing()).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
    expect(user(state)).toBe(before);
  };
  user("touch .worktrees/api/limit/remains; echo mine > a.txt");
  await fails(() => finish("echo Broken; false"), "verify-failed", "Broken");
  await fails(() => finish("true", "mian"), "merge-refused", "mian");
  await fails(finish, "merge-refused", "a.txt");
  user("git commit -qam Mine");
  await fails(finish, "merge-conflict", "a.txt");

  user("git -C .worktrees/api/limit merge -q main || true");
  await fails(finish, "merge-refused", "abort the merge");
  user("(cd .worktrees/api/limit; echo both > a.txt; git commit -qam Resolve); git commit -qm Later --allow-empty");
  expect(await finish()).toMatchObject({ verified: true });
  expect(user("cat a.txt remains; git branch")).toBe("both\n* main");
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

it("keeps a worktree that git will not remove, and lands nothing twice when repeated", async () => {
  const { finish, user } = await createSession("worktree", { settings: { copy: ".env" } });
  user(
    "git commit -qm Mine --allow-empty; git config status.showUntrackedFiles no; echo secret > .worktrees/api/limit/.env",
  );
  const { commit, kept } = await finish();
  expect(kept).toContain("untracked");
  user("test ! -e .env; rm .worktrees/api/limit/.env");
  expect([await finish("false"), user(refs)]).toEqual([{ commit, verified: false }, "refs/heads/main"]);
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
