import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { createProject, signal } from "./test-support.ts";

it("runs every command in order, and tells the ways of ending apart", async () => {
  const { start, run } = await createProject({ settings: { timeouts: { command: 1 } } });
  const { results } = await run(start, "echo one > b", "cat b; exit 3", "no-such-program", "sleep 60");
  expect(results).toMatchObject([
    { outcome: "passed", exitCode: 0, command: { run: "echo one > b" } },
    { outcome: "failed", exitCode: 3, tail: "one\n" },
    { outcome: "not-found" },
    { outcome: "timed-out" },
  ]);
});

it("gives paths in the output from the project, never from the runner's folder", async () => {
  const { start, run } = await createProject();
  const { results } = await run(start, `pwd; echo "$PWD/a.txt"; node -p 'url.pathToFileURL("a.txt").href'`);
  expect(results[0].tail).toBe(".\na.txt\na.txt\n");
});

it("throws away what commands write, except what it is asked to keep", async () => {
  const { repository, start, run, changed } = await createProject({
    files: { ".gitignore": "*.log", a: "", "old.snap": "" },
  });
  const commands = [{ run: "echo 1 | tee a b new.snap x.log; rm old.snap" }];
  const { written, commit } = await repository.run({ commit: start, commands, keep: ["**/*.snap"] }, signal);
  expect(written).toEqual(["a", "b", "new.snap", "old.snap"]);
  expect(await changed(start, commit)).toEqual(["new.snap", "old.snap"]);
  expect(await run(start, "ls; cat a")).toMatchObject({
    results: [{ tail: "a\nold.snap\n" }],
    written: [],
    commit: start,
  });
});

it("refuses a folder outside the checkout, also behind a symlink", async () => {
  const { repository, start, work } = await createProject({ files: { "sub/a": "" } });
  const commit = await work(start, 'ln -s "$HOME" out');
  const commands = ["sub", "..", "out", "/", "missing"].map((cwd) => ({ run: "ls", cwd }));
  const { results } = await repository.run({ commit, commands }, signal);
  expect(results.map(({ outcome }) => outcome)).toEqual(["passed", ...Array(4).fill("not-found")]);
  expect(results[2].tail).toContain("outside the checkout");
});

it("does not see a worker's ignored helper or shadowing node_modules", async () => {
  const files = { ".gitignore": "helper.js", "src/a.js": "" };
  const { start, work, run } = await createProject({ files });
  const checks = ["./helper.js", "near", "above"].map((name) => `cd src && node -r ${name} -e 0`);
  const commit = await work(
    start,
    `mkdir src/node_modules ../node_modules; touch src/helper.js src/node_modules/near.js ../node_modules/above.js
     ${checks.map((check) => `(${check})`).join(";")}`,
  );
  expect((await run(commit, ...checks)).results.map(({ outcome }) => outcome)).toEqual(["failed", "failed", "failed"]);
});

it("stops at an abort, and can run again", async () => {
  const { repository, start, run, home } = await createProject();
  const abort = new AbortController();
  const running = repository.run({ commit: start, commands: [{ run: "touch b ~/started; sleep 60" }] }, abort.signal);
  await vi.waitUntil(() => existsSync(join(home, "started")), 60_000);
  abort.abort(new Error("Stop"));
  await expect(running).rejects.toThrow("Stop");
  expect((await run(start, "ls")).results[0].tail).toBe("a.txt\n");
});
