import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { openRepository } from "./open-repository.ts";
import { createProject, signal } from "./test-support.ts";

const landing = { strategy: "current", branch: null };
const files = {
  ".gitignore": ".env\n*.log\n",
  ".env": "secret\n",
  ".gitattributes": "* text",
  "a.txt": "a\r\n",
  "plan.yaml": "",
};
const listing = "find . -name .workflow -prune -o -type f -exec cksum {} + | sort";
const createFolder = (settings = {}) => createProject({ git: false, files, planPaths: ["plan.yaml"], settings });

it("gives workers and commands checkouts, and changes the folder only by publishing", async () => {
  const { repository, options, task, run, changed, user } = await createFolder({ copy: ".env", setup: "touch made" });
  expect(existsSync(options.stateDirectory)).toBe(false);
  user("git init -q library; echo 1 > library/code");
  const before = user(listing);
  const ready = await task(
    landing,
    "echo b > a.txt; echo 2 > library/code; echo dist > .gitignore; mkdir dist; touch dist/x; rm .env",
  );
  expect(await changed(ready.from, ready.commit)).toEqual([".gitignore", "a.txt", "library/code"]);
  expect(user(listing)).toBe(before);

  expect(await run(ready.commit, "cat made a.txt .env; touch written")).toMatchObject({
    results: [{ tail: "b\nsecret\n" }],
    written: ["written"],
  });
  expect(user(listing)).toBe(before);
  expect(await repository.inspect({}, signal)).toMatchObject({ git: false, head: ready.from, branch: null, dirty: [] });

  expect([await repository.publish(ready, signal), await repository.publish(ready, signal)]).toEqual([
    "moved",
    "moved",
  ]);
  expect(user("cat a.txt library/code .env; test ! -e .git; test ! -e made")).toBe("b\n2\nsecret");
});

it("writes only the task's files, and leaves the user's edits, the plan and our documents alone", async () => {
  const { repository, task, user } = await createFolder();
  const ready = await task(landing, "touch b; echo new > plan.yaml");
  user("echo mine | tee a.txt plan.yaml new.txt; rm .gitattributes");
  expect(await repository.publish(ready, signal)).toBe("moved");
  expect(user("cat a.txt b plan.yaml new.txt; ls -A").split("\n").sort()).toEqual(
    ["mine", "mine", "mine", ".env", ".gitignore", ".workflow", "a.txt", "b", "new.txt", "plan.yaml"].sort(),
  );
  const commit = await repository.head(landing, signal);
  const paths = ["a.txt", "b", "plan.yaml", ".workflow", ".env"];
  expect(await repository.read({ commit, paths }, signal)).toEqual(["mine\n", "", null, null, null]);
});

it.each([
  ["edited", "echo task > a.txt", "echo mine > a.txt"],
  ["edited, which the task deletes", "rm a.txt", "echo mine > a.txt"],
  ["deleted", "echo task > a.txt", "rm a.txt"],
  ["added", "echo task > b", "echo mine > b"],
  ["added in place of the task's folder", "mkdir b; touch b/c", "echo mine > b"],
  ["added in a folder where the task has a file", "touch b", "mkdir b; echo mine > b/c"],
  ["added as a link to another folder", "mkdir b; touch b/c", "ln -s ~/tmp b"],
])("writes nothing if one of the task's files is one that the user has %s", async (_, work, edit) => {
  const { repository, task, user } = await createFolder();
  const ready = await task(landing, `touch other; ${work}`);
  const before = user(`${edit}; ${listing}`);
  expect([await repository.publish(ready, signal), user(listing)]).toEqual(["diverged", before]);
});

it("swaps files and folders, keeps a private file private, and leaves no empty folder", async () => {
  const { repository, task, user } = await createFolder();
  user("mkdir -p x/y gone/deep; touch x/y/z gone/deep/z key; chmod 600 key");
  const work = "rm -r x gone a.txt; echo 1 > x; mkdir a.txt; echo 2 > a.txt/b; echo 3 > key; ln -s x link";
  expect(await repository.publish(await task(landing, work), signal)).toBe("moved");
  expect(user("cat x a.txt/b key link; ls -l key | cut -c1-10; test ! -e gone")).toBe("1\n2\n3\n1\n-rw-------");
});

it("never overwrites an ignored file", async () => {
  const { repository, task, user } = await createFolder();
  const ready = await task(landing, "echo .env > .gitignore; echo task > x.log");
  user("echo mine > x.log");
  expect(await repository.publish(ready, signal)).toEqual({ refused: expect.stringContaining("x.log") });
  expect(user("cat x.log")).toBe("mine");
});

it("completes a landing that a crash cut short, and keeps what the user has done since", async () => {
  const { options, task, user } = await createFolder();
  const ready = await task(landing, "echo task | tee a.txt b c");
  user("echo task | tee a.txt b; echo mine > notes");
  expect(await (await openRepository(options)).publish(ready, signal)).toBe("moved");
  expect(user("cat a.txt b c notes")).toBe("task\ntask\ntask\nmine");
});

it("says so if git is not installed", async () => {
  const { options, home } = await createFolder();
  const repository = await openRepository({ ...options, env: { PATH: home } });
  await expect(repository.inspect({}, signal)).rejects.toMatchObject({
    code: "not-installed",
    message: expect.stringContaining("Install git"),
  });
});
