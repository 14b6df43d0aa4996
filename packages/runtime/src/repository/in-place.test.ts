import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { openRepository } from "./open-repository.ts";
import { contents, createProject, shell, signal, write } from "./test-support.ts";

const landing = { strategy: "current", branch: null };
const files = {
  ".gitignore": ".env\n*.log\n",
  ".env": "secret\n",
  ".gitattributes": "* text",
  "a.txt": "a\r\n",
  "plan.yaml": "",
};
const listing = "find . -name .workflow -prune -o -type f -exec cksum {} + | sort";
const createFolder = () =>
  createProject({ git: false, files, planPaths: ["plan.yaml"], settings: { setup: "exit 1" } });

it("lends the folder itself, and leaves changes in it only by publishing", async () => {
  const { repository, options, task, run, changed, user } = await createFolder();
  expect(existsSync(options.stateDirectory)).toBe(false);
  user("git init -q library; echo 1 > library/code");
  const before = user(listing);
  const ready = await task(
    landing,
    "echo b > a.txt; echo 2 > library/code; echo dist > .gitignore; mkdir dist; touch dist/x",
  );
  expect(await changed(ready.from, ready.commit)).toEqual([".gitignore", "a.txt", "library/code"]);
  expect(user(listing)).toBe(before);

  expect(await run(ready.commit, "cat a.txt .env; touch written")).toMatchObject({
    results: [{ tail: "b\nsecret\n" }],
    written: ["written"],
  });
  expect(user(listing)).toBe(before);
  expect(await repository.inspect({}, signal)).toMatchObject({ git: false, head: ready.from, branch: null, dirty: [] });

  expect([await repository.publish(ready, signal), await repository.publish(ready, signal)]).toEqual([
    "moved",
    "moved",
  ]);
  expect(user("cat a.txt library/code .env; test ! -e .git")).toBe("b\n2\nsecret");
});

it("takes in the user's edits, and leaves the plan and our documents alone", async () => {
  const { repository, task, user } = await createFolder();
  const ready = await task(landing, "touch b; echo new | tee plan.yaml .workflow/TODO.md");
  user("echo mine > a.txt");
  expect(await repository.publish(ready, signal)).toBe("diverged");
  const onto = await repository.head(landing, signal);
  const { commit } = await repository.merge({ base: ready.from, commit: ready.commit, onto, message: "Task" }, signal);
  expect(await repository.publish({ ...landing, from: onto, commit }, signal)).toBe("moved");
  expect(user("cat a.txt b plan.yaml .workflow/TODO.md")).toBe("mine\nnew\nnew");
  expect(await repository.read({ commit, paths: ["plan.yaml", ".workflow", ".env"] }, signal)).toEqual([
    null,
    null,
    null,
  ]);
  expect(await repository.head(landing, signal)).toBe(commit);
});

it("never overwrites an ignored file", async () => {
  const { repository, task, user } = await createFolder();
  const ready = await task(landing, "echo .env > .gitignore; echo task > x.log");
  user("echo mine > x.log");
  expect(await repository.publish(ready, signal)).toEqual({ refused: expect.stringContaining("x.log") });
  expect(user("cat x.log")).toBe("mine");
});

it("is put back after a crash, with what was found kept under a ref", async () => {
  const { repository, options, root, user } = await createFolder();
  const before = user(listing);
  const start = await repository.head(landing, signal);
  await repository.lend({ commit: start, name: "worker" }, signal);
  user("echo half > a.txt; echo ignored > x.log");

  const next = await openRepository(options);
  expect([await next.head(landing, signal), contents(root, "a.txt")]).toEqual([start, "half\n"]);
  await expect(next.lend({ commit: start, name: "other" }, signal)).rejects.toMatchObject({ code: "session-busy" });

  const store = `${options.stateDirectory}/files.git`;
  const loan = JSON.parse(contents(store, "loan.json"));
  write(store, { "loan.json": JSON.stringify({ ...loan, owner: { ...loan.owner, pid: spawnSync("true").pid } }) });
  expect([await next.head(landing, signal), user(listing)]).toEqual([start, before]);
  const show =
    "found=$(git for-each-ref --format='%(refname)' refs/plangate/one/found); git show $found:a.txt $found:x.log";
  expect(shell(store, show)).toBe("half\nignored");
});

it("is put back when a run ends with the folder still lent", async () => {
  const { repository, user } = await createFolder();
  const before = user(listing);
  await repository.lend({ commit: await repository.head(landing, signal), name: "worker" }, signal);
  user("rm a.txt; touch b");
  await repository.dispose();
  expect(user(listing)).toBe(before);
});

it("says so if git is not installed", async () => {
  const { options, home } = await createFolder();
  const repository = await openRepository({ ...options, env: { PATH: home } });
  await expect(repository.inspect({}, signal)).rejects.toMatchObject({
    code: "not-installed",
    message: expect.stringContaining("Install git"),
  });
});
