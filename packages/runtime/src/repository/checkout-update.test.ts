import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { finishBranch } from "./finish-branch.ts";
import { openRepository } from "./open-repository.ts";
import { createProject, repairSteps, signal, stopGitAt } from "./test-support.ts";

const current = { strategy: "current", branch: "main" };
const files = { a: "old\n", gone: "old\n", mine: "old\n", staged: "old\n", z: "old\n" };
const change = "rm gone; echo new | tee a b m z";

test("a checkout that git was killed in is reported until it is repaired, and the repair spares other work", async () => {
  const { repository, options, task, user } = await createProject({ files });
  const ready = await task(current, change);
  user(`echo edit | tee mine staged loose; git add staged; ${stopGitAt("m")}`);
  await repository.publish(ready, signal);
  expect(user("cat a b; ls .git/*.lock; git log --format=%s")).toBe("new\nnew\n.git/index.lock\nStart");

  const next = await openRepository(options);
  const first = await next.publish(ready, signal);
  expect(first).toEqual({ refused: expect.stringMatching(/cut short.*\n.*first: a, b, gone\b/), unfinished: true });
  expect(repairSteps(first.refused)).toMatch(/^ {2}rm '.*index\.lock'\n {2}git -C '.*My projéct' read-tree .*$/);

  user("rm .git/index.lock");
  user(repairSteps((await next.publish(ready, signal)).refused));
  expect(await next.publish(ready, signal)).toBe("moved");
  expect(user("git status --porcelain; cat a b m z mine staged")).toBe(
    " M mine\nM  staged\n?? loose\nnew\nnew\nnew\nnew\nedit\nedit",
  );
  expect(readdirSync(join(options.stateDirectory, "updates"))).toEqual([]);
});

test("a plain refusal never advises overwriting a file or removing another's lock", async () => {
  const { repository, task, user } = await createProject({ files });
  const ready = await task(current, change);
  for (const script of ["echo edit > a", "touch .git/index.lock"]) {
    user(script);
    expect(await repository.publish(ready, signal)).toEqual({ refused: expect.not.stringContaining("cut short") });
  }
});

test("a git that is still at work is waited for, and its merge is not made again", async () => {
  const { repository, options, home, task, user } = await createProject({ files });
  const ready = await task(current, change);
  user(stopGitAt("m", "touch ~/began; sleep 1; cat"));
  const first = repository.publish(ready, signal);
  await vi.waitUntil(() => existsSync(join(home, "began")), 60_000);
  const second = (await openRepository(options)).publish(ready, signal);
  expect([await first, await second]).toEqual(["moved", "moved"]);
  expect(user("git status --porcelain; git reflog main").split("\n")).toHaveLength(2);
});

test("finishing reports a checkout that git was killed in, and ends once it is repaired", async () => {
  const { repository, options, start, task, user } = await createProject({ files });
  const landing = { strategy: "worktree", branch: "work" };
  await repository.openBranch({ ...landing, from: start }, signal);
  await repository.publish(await task(landing, change), signal);
  user(stopGitAt("m"));
  const finish = () => finishBranch(options, { branch: "work", base: "main", commands: [] }, signal);
  await expect(finish()).rejects.toMatchObject({ code: "merge-refused" });
  user(repairSteps((await finish().catch((error) => error)).message));
  await finish();
  expect(user("git status --porcelain; git branch; cat m z")).toBe("* main\nnew\nnew");
});

test("a lock that a killed git left on a private ref is no obstacle", async () => {
  const { options, task, user } = await createProject();
  const ready = await task(current, "touch b");
  user("cd .git/refs; touch plangate/one/tip.lock plangate/one/work/old.lock heads/mine.lock");
  expect(await (await openRepository(options)).publish(ready, signal)).toBe("moved");
  expect(user("git rev-parse refs/plangate/one/tip; find .git -name '*.lock'")).toBe(
    `${ready.commit}\n.git/refs/heads/mine.lock`,
  );
});
