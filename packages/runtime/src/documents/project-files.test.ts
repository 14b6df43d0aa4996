import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../test-support.ts";
import { projectFiles } from "./project-files.ts";

test("a file is replaced only while it holds what the writer saw", async () => {
  const files = projectFiles(temporaryFolder());
  const made = await Promise.all(["1", "2", "3"].map((text) => files.replace("a/b.yaml", text, undefined)));
  const text = await files.read("a/b.yaml");
  expect(made).toEqual(["1", "2", "3"].map((each) => each === text));
  const changed = await Promise.all(["4", "5"].map((next) => files.replace("a/b.yaml", next, text)));
  expect(changed.toSorted()).toEqual([false, true]);
  expect(await files.replace("a/gone.yaml", "6", "5")).toBe(false);
  expect([await files.list("a"), await files.list("a/b.yaml"), await files.read("a")]).toEqual([
    ["b.yaml"],
    [],
    undefined,
  ]);
});

test.each([
  ["utf8", "\uFEFFa: café\r\n", "\uFEFFa: café\r\nb: 2\r\n"],
  ["utf16le", "\uFEFFa: café\r\n", "\uFEFFa: café\r\nb: 2\r\n"],
])("a file in %s reads as plain text, and keeps its form and mode", async (encoding, before, after) => {
  const root = temporaryFolder();
  const [file, files] = [join(root, "a.yaml"), projectFiles(root)];
  writeFileSync(file, before, encoding);
  chmodSync(file, 0o640);
  const { mode } = statSync(file);
  expect(await files.replace("a.yaml", "a: café\nb: 2\n", "a: café\n")).toBe(true);
  expect([readFileSync(file, encoding), statSync(file).mode]).toEqual([after, mode]);
  await files.replace("a.yaml", "a: 够了\n", "a: café\nb: 2\n");
  expect(await files.read("a.yaml")).toBe("a: 够了\n");
});

test("nothing outside the project is read or written", async () => {
  const [root, outside] = [temporaryFolder(), temporaryFolder()];
  writeFileSync(join(outside, "a.yaml"), "a: 1");
  symlinkSync(outside, join(root, "link"));
  const files = projectFiles(root);
  expect([await files.read("link/a.yaml"), await files.list("link")]).toEqual([undefined, []]);
  for (const path of ["link/b.yaml", "../b.yaml", join(outside, "b.yaml")]) {
    await expect(files.replace(path, "b: 1", undefined)).rejects.toMatchObject({ code: "invalid-usage", file: path });
  }
  expect(readdirSync(outside)).toEqual(["a.yaml"]);
});

test("a path that cannot be a file is reported", async () => {
  const files = projectFiles(temporaryFolder());
  await files.replace("a/b", "", undefined);
  for (const file of ["a", "a/b/c"]) {
    await expect(files.replace(file, "", undefined)).rejects.toMatchObject({ code: "state-unwritable", file });
  }
});
