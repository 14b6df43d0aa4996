import { statSync } from "node:fs";
import { open } from "node:fs/promises";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import type { TestCase } from "@plangate/core";
import { megabyte, mostTests, type Note, shorten, type TestResults, tooManyTests } from "@plangate/core/internal";
import { orUndefined } from "../process/system-error.ts";

const notesMegabytes = 256;

/** What the helpers in a folder have noted. A line that a dying process cut off is left out. */
export async function readNotes(folder: string): Promise<Note[]> {
  const path = join(folder, "notes.jsonl");
  const size = orUndefined(() => statSync(path).size);
  if (!size) return [];
  if (size > notesMegabytes * megabyte) return [{ problem: `The tests' results are over ${notesMegabytes} MB.` }];
  const notes: Note[] = [];
  for await (const line of (await open(path)).readLines()) {
    const { file, name, outcome, message, order }: Record<string, unknown> = Object(
      orUndefined(() => JSON.parse(line)),
    );
    const text = (value: unknown) => (typeof value === "string" ? value : undefined);
    if (typeof name === "string" && (outcome === "passed" || outcome === "failed" || outcome === "skipped")) {
      notes.push({ file: text(file), name, outcome, message: text(message), order: text(order) });
    }
    if (notes.length > mostTests) return [tooManyTests];
  }
  return [{ started: true }, ...notes];
}

/** The tests in order of file and name, with nothing in them that depends on where the checkout is. */
export function resultsOf(notes: Note[], project: string): TestResults | undefined {
  const problem = notes.find((note) => "problem" in note);
  if (problem || notes.length === 0) return problem;
  const found = notes.filter((note) => "name" in note);
  if (found.length > mostTests) return tooManyTests;

  const prefixes = [`${pathToFileURL(project).href}/`, join(project, sep)];
  const portable = (text: string) =>
    prefixes.reduce((rest, path) => rest.replaceAll(path, ""), text).replaceAll(project, ".");
  const failedFiles = new Set<string>();
  const tests = found.flatMap(({ file: path, name, outcome, message: text, order = "" }) => {
    const inProject = relative(project, resolve(project, path ?? "")).replaceAll(sep, "/");
    const file = isAbsolute(inProject) || /^\.\.(?:\/|$)/.test(inProject) ? "" : inProject;
    const message = outcome === "failed" && text ? shorten(portable(stripVTControlCharacters(text)).trim()) : "";
    if (name === "") {
      // One failure of a file may be told twice: by its own process, and by the runner's.
      if (outcome !== "failed" || failedFiles.has(file || message)) return [];
      failedFiles.add(file || message);
    }
    const test: TestCase = { ...(file && { file }), name: portable(name), outcome, ...(message && { message }) };
    return [{ test, key: `${file}\0${test.name}\0${order}` }];
  });
  return { tests: tests.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key))).map(({ test }) => test) };
}
