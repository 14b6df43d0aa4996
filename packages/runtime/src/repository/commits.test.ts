import { expect, it } from "vitest";
import { createProject, signal } from "./test-support.ts";

const lines = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";
const edit = (from: string, to: string, file = "a") => `sed 's/${from}/${to}/' ${file} > ~/new; cp ~/new ${file}`;

it("reads files, folders and missing paths in order", async () => {
  const { repository, start } = await createProject({ files: { "src/a": "é\n\n", empty: "", b: "b" } });
  const paths = ["src/a", "nothing", "src/", "empty", ".", "b", "b/below", "./src/a"];
  expect(await repository.read({ commit: start, paths }, signal)).toEqual([
    "é\n\n",
    null,
    "",
    "",
    "",
    "b",
    null,
    "é\n\n",
  ]);
});

it("restores exactly the named files", async () => {
  const { repository, start, work, changed, user } = await createProject({ files: { a: "", b: "", c: "" } });
  const commit = await work(start, "echo 1 | tee a b d; rm c");
  const restored = await repository.restore({ commit, from: start, paths: ["a", "c", "d", "never"] }, signal);
  user("git gc -q --prune=now");
  expect([await changed(start, restored), user(`git rev-parse ${restored}^`)]).toEqual([["b"], commit]);
});

it("cuts a long patch, says so, and still shows the files after it", async () => {
  const { repository, start, work } = await createProject();
  const patchOf = async (script: string) =>
    (await repository.diff({ from: start, to: await work(start, script) }, signal)).patch;
  const patch = await patchOf("seq 50000 > big.lock; echo small > source.js");
  expect(patch).toMatch(/\[Cut here.*\+small\n$/s);
  expect(patch.length).toBeLessThan(40_000);
  expect(await patchOf("seq 1500000 > huge; echo small > source.js")).toMatch(
    /the rest of the patch is too long to show.\]\n$/,
  );
});

it("merges into one commit, across edits to the same file and a rename", async () => {
  const { repository, start, work, user } = await createProject({ files: { a: lines } });
  const commit = await work(await work(start, edit("1", "one")), "touch b");
  const onto = await work(start, `${edit("9", "nine")}; mv a renamed`);
  const merge = (onto: string) => repository.merge({ base: start, commit, onto, message: "# Task\n\nWhy" }, signal);

  const direct = await merge(start);
  expect([direct.sameTree, user(`git log -1 --format='%P %an %B' ${direct.commit}`)]).toEqual([
    true,
    `${start} User # Task\n\nWhy`,
  ]);
  const merged = await merge(onto);
  expect([merged.sameTree, user(`git log -1 --format=%P ${merged.commit}`)]).toEqual([false, onto]);
  expect(await repository.read({ commit: merged.commit, paths: ["a", "b", "renamed"] }, signal)).toEqual([
    null,
    "",
    lines.replace("1", "one").replace("9", "nine"),
  ]);
  expect((await merge(merged.commit)).commit).toBe(merged.commit);
  expect(user("git status --porcelain")).toBe("");
});

it("merges onto a commit that does not descend from the base", async () => {
  const { repository, start, work, changed } = await createProject();
  const base = await work(start, "touch dropped");
  const merged = await repository.merge(
    { base, commit: await work(base, "touch b"), onto: start, message: "B" },
    signal,
  );
  expect(await changed(start, merged.commit)).toEqual(["b"]);
});

it("names the paths that conflict", async () => {
  const { repository, start, work } = await createProject({ files: { "app/a": lines, "app/b": "b" }, root: "app" });
  const commit = await work(start, `${edit("1", "one")}; rm b; echo file > c; touch fine`);
  const onto = await work(start, `${edit("1", "uno")}; echo more >> b; mkdir c; echo inner > c/d`);
  expect(await repository.merge({ base: start, commit, onto, message: "M" }, signal)).toEqual({
    conflicts: ["a", "b", "c"],
  });
});

it("commits under a neutral name where git has none", async () => {
  const { task, user } = await createProject();
  user('rm "$HOME/.gitconfig"');
  const { commit } = await task({ strategy: "current", branch: "main" }, "touch b; git add b; git commit -qm Mine");
  expect(user(`git log -1 --format='%an %ce' ${commit}`)).toBe("plangate plangate@localhost");
});
