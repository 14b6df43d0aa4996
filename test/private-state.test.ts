import { chmodSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { memoryStore } from "@plangate/core";
import { answer } from "@plangate/runtime";
import { expect, test } from "vitest";
import { contents, direct, openProject, planOf, shell, write } from "./support.ts";

const quick = { plan: planOf(direct("a")), separation: "off", strategy: "current" } as const;
const modeOf = (path: string) => statSync(path).mode & 0o777;

/** The files in a folder that another user could reach and read. */
const exposed = (folder: string): string[] =>
  shell(folder, "find . -type d ! -perm -010 ! -perm -001 -prune -o -type f \\( -perm -040 -o -perm -004 \\) -print")
    .split("\n")
    .filter(Boolean);

const added = (root: string, folder: string): string[] =>
  shell(root, `git init -q; git add -A; git ls-files -- '${folder}'`).split("\n").filter(Boolean);

test.each([
  ["in git", true, {}, ".git/plangate"],
  ["outside git", false, {}, ".workflow/.state"],
  ["outside git, beside a store of your own", false, { store: memoryStore() }, ".workflow/.state"],
  ["in a named folder of a work tree", true, { stateDirectory: "var/state" }, "var/state"],
  ["in a named folder outside git", false, { stateDirectory: "var/state" }, "var/state"],
])("state %s is its owner's alone, and git never adds it", async (_, git, options, folder) => {
  const { root, run } = await openProject({ git });
  expect(await run({ ...quick, ...options })).toMatchObject({ status: "completed" });
  expect(modeOf(join(root, folder))).toBe(0o700);
  expect(modeOf(join(root, folder, ".."))).toBe(modeOf(root));
  expect(added(root, folder)).toEqual([]);
});

test.each([true, false])("a folder of the user's that holds the state stays as it was (git: %s)", async (git) => {
  const { root, run } = await openProject({ git, files: { "notes/mine.txt": "Mine\n" } });
  const notes = join(root, "notes");
  chmodSync(notes, 0o755);
  expect(await run({ ...quick, stateDirectory: "notes" })).toMatchObject({ status: "completed" });
  write(notes, { "later.txt": "Mine too\n" });
  expect(modeOf(notes)).toBe(0o755);
  expect(exposed(notes).filter((path) => !path.endsWith(".txt"))).toEqual([]);
  expect(added(root, "notes")).toEqual(["notes/later.txt", "notes/mine.txt"]);
});

test.each(["documents", "sessions"])("a folder of the user's that is named %s is not taken for state", async (name) => {
  const { root, run } = await openProject({ files: { [`notes/${name}/letter.txt`]: "Dear\n" } });
  const folder = join(root, "notes", name);
  const before = modeOf(folder);
  await expect(run({ ...quick, stateDirectory: "notes" })).rejects.toMatchObject({
    code: "invalid-usage",
    message: expect.stringContaining("letter.txt"),
  });
  expect([modeOf(folder), readdirSync(folder), contents(folder, "letter.txt")]).toEqual([
    before,
    ["letter.txt"],
    "Dear\n",
  ]);
});

test.each([undefined, "state"])(
  "state that was left open is closed when it is next used (%s)",
  async (stateDirectory) => {
    const { root, run, resume } = await openProject({ git: false });
    const folder = stateDirectory ?? ".workflow/.state";
    const state = join(root, folder);
    const { questions } = await run({ ...quick, stateDirectory, ask: () => undefined });
    // As the first release left it, or an artifact store gives it back.
    shell(state, "chmod -R go+rX .; find . -name .gitignore -delete");

    await answer({ cwd: root, stateDirectory, question: questions[0]?.id ?? "", value: "approve" });
    expect(exposed(state).filter((path) => path.startsWith("./sessions"))).toEqual([]);
    expect(await resume({ stateDirectory })).toMatchObject({ status: "completed" });
    expect([exposed(state), added(root, folder)]).toEqual([[], []]);
  },
);
