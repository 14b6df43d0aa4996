import {
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { rename } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { temporaryFolder } from "../test-support.ts";
import { documentWriter } from "./document-writer.ts";

vi.mock("node:fs/promises", async (original) => {
  const actual = await original();
  return { ...actual, rename: vi.fn(actual.rename) };
});
const actual = await vi.importActual("node:fs/promises");

function project() {
  const root = temporaryFolder();
  const memoryFile = join(temporaryFolder(), "documents", "memory.json");
  const files = () => readdirSync(root, { recursive: true }).filter((path) => statSync(join(root, path)).isFile());
  return {
    root,
    memoryFile,
    // A new writer each time, as in a new process.
    write: async (documents) => (await documentWriter({ root, memoryFile }).write(documents)).edited,
    save: (path, text) => writeFileSync(join(root, path), text),
    contents: () => Object.fromEntries(files().map((path) => [path, readFileSync(join(root, path), "utf8")])),
  };
}

test("only changed files are written, and unlisted ones go with their empty folders", async () => {
  const { root, write, contents } = project();
  await write({ same: "1", "a/changed": "1", "b/c/dropped": "1" });
  const { ino } = statSync(join(root, "same"));
  expect(await write({ "./same": "1", "a/changed": "2" })).toEqual([]);
  expect(contents()).toEqual({ same: "1", "a/changed": "2" });
  expect(readdirSync(root)).toEqual(["a", "same"]);
  expect(statSync(join(root, "same")).ino).toBe(ino);

  vi.mocked(rename).mockClear();
  await write({ same: "1", "a/changed": "2" });
  expect(rename).not.toHaveBeenCalled();
});

test("what a person changed or made is kept and reported, every time", async () => {
  const { root, write, save, contents } = project();
  await write({ changed: "1", dropped: "1" });
  for (const path of ["changed", "dropped", "made", "notes"]) save(path, "mine");
  mkdirSync(join(root, "folder"));
  for (const text of ["1", "2"]) {
    const edited = await write({ changed: text, made: text, folder: text, "notes/inside": text });
    expect(edited).toEqual(["dropped", "changed", "made", "folder", "notes/inside"]);
    expect(contents()).toEqual({ changed: "mine", dropped: "mine", made: "mine", notes: "mine" });
  }
});

test("a file is ours again once it is restored, deleted, or its edit has been taken in", async () => {
  const { root, write, save, contents } = project();
  const all = (text) => ({ restored: text, deleted: text, taken: text });
  await write(all("1"));
  for (const path of Object.keys(all(""))) save(path, "mine");
  expect(await write({ ...all("2"), taken: "mine" })).toEqual(["restored", "deleted"]);
  save("restored", "1");
  rmSync(join(root, "deleted"));
  expect(await write(all("3"))).toEqual([]);
  expect(contents()).toEqual(all("3"));
});

test("other line endings and a byte-order mark are no edit", async () => {
  const { write, save, contents } = project();
  await write({ plan: "a\nb\n" });
  save("plan", "\uFEFFa\r\nb\r\n");
  expect(await write({ plan: "c\n" })).toEqual([]);
  expect(contents()).toEqual({ plan: "c\n" });
});

test("a path that leaves the root is refused before anything is written", async () => {
  const { root, write } = project();
  const outside = temporaryFolder();
  symlinkSync(outside, join(root, "link"));
  symlinkSync(join(outside, "absent"), join(root, "dangling"));
  for (const path of ["../x", "a/../../x", "..\\x", join(outside, "x"), "link/new/x", "dangling", "dangling/x", ""]) {
    await expect(write({ fine: "1", [path]: "1" })).rejects.toMatchObject({ code: "invalid-usage" });
  }
  expect([readdirSync(root), readdirSync(outside)]).toEqual([["dangling", "link"], []]);
});

test("nothing is removed through a folder that has become a link to the outside", async () => {
  const { root, write } = project();
  const moved = join(temporaryFolder(), "moved");
  await write({ "a/plan": "1" });
  await rename(join(root, "a"), moved);
  symlinkSync(moved, join(root, "a"));
  await write({});
  expect(readdirSync(moved)).toEqual(["plan"]);
});

test.each([0, 1, 2, 3])("a write that stops after %d of its steps leaves nothing that seems edited", async (steps) => {
  const { write, contents } = project();
  await write({ changed: "1", dropped: "1" });
  for (let step = 0; step < steps; step++) vi.mocked(rename).mockImplementationOnce(actual.rename);
  vi.mocked(rename).mockRejectedValueOnce(new Error("stopped"));
  await expect(write({ changed: "2", added: "2" })).rejects.toMatchObject({ code: "state-unwritable" });
  expect(await write({ changed: "3" })).toEqual([]);
  expect(contents()).toEqual({ changed: "3" });
});

test("a killed writer's temporary file is cleared away", async () => {
  const { root, write, save, contents } = project();
  const left = `.plangate-${crypto.randomUUID()}.tmp`;
  save(left, "half");
  utimesSync(join(root, left), 0, 0);
  await write({ plan: "1" });
  expect(contents()).toEqual({ plan: "1" });
});

test("a damaged memory overwrites nothing", async () => {
  const { memoryFile, write, contents } = project();
  await write({ same: "1", other: "1" });
  writeFileSync(memoryFile, "{");
  expect(await write({ same: "1", other: "2" })).toEqual(["other"]);
  expect(contents()).toEqual({ same: "1", other: "1" });
});

test("overlapping writes take turns", async () => {
  const { root, memoryFile, contents } = project();
  const writer = documentWriter({ root, memoryFile });
  const results = await Promise.all(["1", "2", "3"].map((text) => writer.write({ plan: text, [text]: text })));
  expect(results.flatMap(({ edited }) => edited)).toEqual([]);
  expect(contents()).toEqual({ plan: "3", 3: "3" });
});
