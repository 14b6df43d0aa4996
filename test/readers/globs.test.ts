import { checkPlan, definePlan } from "@plangate/core";
import { readPlan } from "@plangate/runtime";
import { expect, test } from "vitest";
import { loadSettings } from "../../packages/runtime/src/settings/load-settings.ts";
import { temporaryFolder } from "../../packages/runtime/src/test-support.ts";

const list = (count: number, item: (index: number) => string) =>
  `{${Array.from({ length: count }, (_, index) => item(index))}}`;

function readWriters(...writes: string[]) {
  const tasks = writes.map((path, id) => ({ id, title: "Work", writes: path }));
  return readPlan("plan.json", { cwd: temporaryFolder({ "plan.json": JSON.stringify({ tasks }) }) });
}

test.each([
  ["512 names", `src/${list(512, String)}.js`, "src/511.js"],
  ["nine pairs", `src/${"{a,b}".repeat(9)}.js`, "src/abababab?.js"],
  ["twenty nested pairs", list(20, (index) => `p${index}/{a,b}.js`), "p19/b.js"],
  ["a name that has braces of its own", "{src,{{name}}}/a.py", "src/a.py"],
])("a glob of %s collides with a file that it covers", async (_, glob, file) => {
  const { findings, waves } = checkPlan((await readWriters(glob, file, "other.js")).plan);
  expect(findings).toMatchObject([{ code: "write-collision", tasks: ["0", "1"] }]);
  expect(waves).toHaveLength(2);
});

const unusable = [
  [`src/${list(513, String)}.js`, "over 512 alternatives"],
  ["{a,b}".repeat(60), "over 512 alternatives"],
];
const excluding = ["!src/secret.js", "takes nothing out"];

test.each([...unusable, excluding])(
  "a plan is refused for a path that would not be honoured (%#)",
  async (glob, cause) => {
    await expect(readWriters(glob)).rejects.toThrow(new RegExp(`plan.json:1: Task "0": "writes" .*${cause}`));
    expect(() => definePlan({ tasks: [{ id: "a", title: "A", configures: glob }] })).toThrow(cause);
  },
);

test.each([
  ...unusable.map((row) => ["tests: { assets: GLOB }", ...row]),
  ["tests: { configuration: [ci.js, GLOB] }", "/scripts/ci.js", "starts with /"],
  ["tests: { inline: [GLOB] }", "!/src/a.rs", "starts with /"],
  ["generated: [{ paths: GLOB, run: make }]", ...excluding],
  ["copy: [GLOB]", ...excluding],
  ["copy: GLOB", ...unusable[0]],
])("%s is refused for a pattern that would not be honoured (%#)", async (text, glob, cause) => {
  const root = temporaryFolder({ "plangate.yaml": `attempts: 2\n${text.replace("GLOB", JSON.stringify(glob))}` });
  await expect(loadSettings(root, {})).rejects.toThrow(new RegExp(`plangate.yaml:2: .*${cause}`));
});
