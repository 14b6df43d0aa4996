import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { temporaryFolder } from "../test-support.ts";
import { fileStore } from "./file-store.ts";
import { locateProject } from "./locate-project.ts";

afterEach(() => vi.unstubAllEnvs());

const git = (cwd, ...args) =>
  execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.invalid", ...args], {
    cwd,
    env: { PATH: process.env.PATH },
    encoding: "utf8",
  });

function repository() {
  const root = join(temporaryFolder(), "my prøject");
  mkdirSync(join(root, "sub"), { recursive: true });
  git(root, "init", "-qb", "main");
  git(root, "commit", "-qm", "Start", "--allow-empty");
  return root;
}

test("a repository, its subfolders and its worktrees share one state directory", async () => {
  const root = repository();
  const stateDirectory = join(root, ".git", "plangate");
  git(root, "worktree", "add", "-q", "../linked");
  for (const folder of [root, join(root, "sub"), join(root, "../linked")]) {
    expect(await locateProject(folder)).toEqual({ root: folder, stateDirectory, git: true });
  }
  symlinkSync(root, join(root, "../alias"));
  expect(await locateProject(join(root, "../alias"))).toEqual({ root, stateDirectory, git: true });
});

test("outside git the state lies in the folder, even when a hook's variables name a repository", async () => {
  const root = temporaryFolder();
  vi.stubEnv("GIT_DIR", join(repository(), ".git"));
  expect(await locateProject(root)).toEqual({ root, stateDirectory: join(root, ".workflow/.state"), git: false });
  expect(readdirSync(root)).toEqual([]);
});

test("a given state directory starts from the project, and git ignores its sessions", async () => {
  const root = repository();
  const { stateDirectory } = await locateProject(root, "state");
  expect(stateDirectory).toBe(join(root, "state"));
  await fileStore(stateDirectory).append("a", { number: 1, event: { type: "created", at: 0 }, records: {} });
  expect(git(root, "status", "--porcelain")).toBe("");
});

test("a missing folder, a file and git's own folder are named", async () => {
  const root = repository();
  for (const path of ["gone", ".git/HEAD", ".git"].map((name) => join(root, name))) {
    const message = expect.stringContaining(path);
    await expect(locateProject(path)).rejects.toMatchObject({ code: "invalid-usage", message });
  }
});

test("a repository that git refuses is not taken for a plain folder", async () => {
  const root = repository();
  git(root, "worktree", "add", "-q", "../linked");
  rmSync(join(root, ".git/worktrees"), { recursive: true });
  await expect(locateProject(join(root, "../linked"))).rejects.toMatchObject({ code: "git-failed" });

  vi.stubEnv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1");
  vi.stubEnv("GIT_CONFIG_GLOBAL", "/dev/null");
  vi.stubEnv("GIT_CONFIG_NOSYSTEM", "1");
  const message = expect.stringContaining("safe.directory");
  await expect(locateProject(root)).rejects.toMatchObject({ code: "git-failed", message });
});
