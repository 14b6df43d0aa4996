import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { definePlan } from "@plangate/core";
import { parsePlan, parseSession } from "@plangate/core/formats";
import { expect, test } from "vitest";
import { z } from "zod";
import { limits, megabyte, overLimit, usesReservedKey } from "../../packages/core/src/base/limits.ts";
import { readReply } from "../../packages/core/src/workers/read-reply.ts";
import { projectFiles } from "../../packages/runtime/src/documents/project-files.ts";
import { readAgentFile } from "../../packages/runtime/src/hosts/agent-files.ts";
import { readPlan } from "../../packages/runtime/src/plans/read-plan.ts";
import { writeProgress } from "../../packages/runtime/src/plans/write-progress.ts";
import { contents, write } from "../../packages/runtime/src/repository/test-support.ts";
import { loadSettings } from "../../packages/runtime/src/settings/load-settings.ts";
import { showMarkdown } from "../../packages/runtime/src/terminal/show-markdown.ts";
import { wrapText } from "../../packages/runtime/src/terminal/wrap.ts";
import { temporaryFolder } from "../../packages/runtime/src/test-support.ts";

const times = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join("");
const nested = (levels: number) => `{"tasks":[],"x-a":${"[".repeat(levels)}${"]".repeat(levels)}}`;
const parallel = (name: string) => times(1500, (index) => `- [ ] [P] ${name}${index}\n`);
const numbered = times(1500, (index) => `- [ ] T${index} Work\n`);

test.each<[keyof typeof limits, string, () => string]>([
  ["depth", "plan.json", () => nested(limits.depth + 1)],
  ["depth", "plan.yaml", () => nested(limits.depth + 1)],
  ["depth", "tasks.md", () => times(limits.depth + 2, (level) => `${"  ".repeat(level)}- [ ] Work\n`)],
  ["tokens", "plan.json", () => "[".repeat(limits.tokens + 1)],
  ["tokens", "plan.yaml", () => `[${",".repeat(limits.tokens)}`],
  ["tokens", "tasks.md", () => "\n".repeat(limits.tokens + 1)],
  ["aliasMegabytes", "plan.yaml", () => `a: &a ${"x".repeat(20_000)}\nb: [${"*a,".repeat(600)}]`],
  ["tasks", "plan.json", () => `[${"0,".repeat(limits.tasks + 1)}]`],
  ["tasks", "tasks.json", () => `{"master":{"tasks":[${"0,".repeat(limits.tasks + 1)}]}}`],
  ["tasks", "tasks.md", () => "- [ ] a\n".repeat(limits.tasks + 1)],
  ["dependencies", "tasks.md", () => `${parallel("a")}- [ ] [P] b\n\nThen:\n\n${parallel("c")}`],
  ["dependencies", "tasks.md", () => `${numbered}## Dependencies\nT0-T1499 depend on T0-T1499`],
  ["pathLength", "plan.json", () => `[{"id":"a","title":"A","writes":"${"*".repeat(limits.pathLength + 1)}"}]`],
])("the limit on %s holds for %s", (limit, file, text) => {
  expect(() => parsePlan(text(), file)).toThrow(overLimit[limit]);
});

test("data that nests right up to the limit is read", () => {
  for (const file of ["plan.json", "plan.yaml"]) expect(parsePlan(nested(limits.depth), file).plan.tasks).toEqual([]);
});

test("the limit on tasks holds for a session, and for a plan made in code", () => {
  expect(() => definePlan({ tasks: Array(limits.tasks + 1).fill({ id: "a", title: "A" }) })).toThrow(overLimit.tasks);
  const files = Object.fromEntries(Array.from({ length: limits.tasks + 1 }, (_, id) => [`.task/${id}.json`, "{}"]));
  expect(parseSession(files).findings).toMatchObject([{ severity: "critical", message: overLimit.tasks }]);
});

test.each([
  ["too long", { a: "x".repeat(limits.replyMegabytes * megabyte) }, overLimit.replyMegabytes],
  ["too deep", JSON.parse(nested(limits.depth + 1)), overLimit.depth],
  ["no use as text", { a: { length: { toString: 1 } } }, usesReservedKey],
])("a reply that is %s goes back, whether it came as text or as data", (_, output, problem) => {
  const schema = z.object({ a: z.string().min(1).optional() });
  for (const reply of [{ text: "", output }, { text: JSON.stringify(output) }]) {
    expect(readReply(reply, schema)).toEqual({ problems: [problem] });
  }
});

test.each(["plan.json", "plan.yaml"])("%s cannot have the key that would break its data", (file) => {
  expect(() => parsePlan('[{"id": {"toString": 1}, "owner": "me"}]', file)).toThrow(`${file}:1: ${usesReservedKey}`);
});

test.each<[string, (root: string, file: string) => Promise<unknown>]>([
  ["plan.yaml", (root, file) => readPlan(join(root, file))],
  ["plangate.yaml", (root) => loadSettings(root, {})],
  [".pipeline/cycle.yaml", (root, file) => projectFiles(root).read(file)],
  ["agent.md", readAgentFile],
])("%s is refused unread if it is too large, or a pipe", async (file, read) => {
  const [large, piped] = [temporaryFolder(), temporaryFolder()];
  write(large, { [file]: "" });
  truncateSync(join(large, file), limits.fileMegabytes * megabyte + 1);
  await expect(read(large, file)).rejects.toThrow(overLimit.fileMegabytes);
  mkdirSync(join(piped, ".pipeline"));
  execFileSync("mkfifo", [join(piped, file)]);
  await expect(read(piped, file)).rejects.toThrow("not a regular file");
});

test("a session's file that links out of its folder is neither read nor written", async () => {
  const root = temporaryFolder();
  const outside = '{"id":"b","title":"Private"}';
  write(root, { "session/.task/a.json": '{"id":"a"}', "private.json": outside });
  symlinkSync("../../private.json", join(root, "session/.task/b.json"));
  const { path, plan, findings } = await readPlan(join(root, "session"));
  expect(plan.tasks.map(({ id }) => id)).toEqual(["a"]);
  expect(findings).toMatchObject([{ severity: "critical", message: expect.stringContaining("links out") }]);
  expect((await writeProgress({ path }, [{ id: "b", title: "Private", status: "completed" }])).missed).toEqual(["b"]);
  expect(contents(root, "private.json")).toBe(outside);
});

// A search that started over at each character would take many minutes on each of these.
const long = (unit: string) => unit.repeat(1_000_000);

test.each([
  ["tasks.md", `- [ ] T001 Work\n  a\n  ${long(" ")}!`],
  ["tasks.md", `#${long(" ")}!\n- [ ] Work`],
  ["tasks.md", `- [ ] T001 Work ${long("-")}`],
  ["tasks.json", `{"master":{"tasks":[{"id":1,"title":"Work","dependencies":"2${long(" ")}3"}]}}`],
])("a long run of one character in %s is read (%#)", (file, text) => {
  expect(parsePlan(text, file).plan.tasks).toHaveLength(1);
});

test("text that is too wide or too deep to lay out is shown as it is", () => {
  const [wide, deep] = [`a${" ".repeat(4900)}b`, `${"> ".repeat(20_000)}a`];
  expect([wrapText(wide, 80), showMarkdown(deep)]).toEqual([wide, deep]);
});

test("the manual states every limit", () => {
  const [, page = ""] = contents(import.meta.dirname, "../../docs/plans.md").split("\n## Limits\n");
  const stated = [...page.matchAll(/^\|[^|]+\| ([\d,]+)/gm)].map(([, figure = ""]) =>
    Number(figure.replaceAll(",", "")),
  );
  expect(stated).toEqual(Object.values(limits));
});
