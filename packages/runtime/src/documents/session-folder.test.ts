import { symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { renderSession } from "@plangate/core/formats";
import { expect, test } from "vitest";
import { temporaryFolder } from "../test-support.ts";
import { listBrainstorm, listFolders, readFolder } from "./session-folder.ts";

const folder = ".workflow/active/WFS-a";
const packageFile = `${folder}/.process/context-package.json`;

test("folders are listed by recency, with broken and older ones", async () => {
  const root = temporaryFolder({
    [`${folder}/workflow-session.json`]: '\uFEFF{ "project": "First", }\r\n',
    ".workflow/active/WFS-b/workflow-session.json": "{ broken",
    ".workflow/active/WFS-b/.task/IMPL-1.json": "{}",
    ".workflow/WFS-c/planning-notes.md": "- **GOAL**: Third\n",
    ".workflow/active/stray.txt": "",
    ".workflow/archives/manifest.json": "[]",
  });
  utimesSync(join(root, ".workflow/active/WFS-b/.task/IMPL-1.json"), 5e9, 5e9);
  utimesSync(join(root, ".workflow/WFS-c/planning-notes.md"), 4e9, 4e9);
  expect(await listFolders(root)).toMatchObject([
    { id: "WFS-b", goal: "", hasTasks: true, changedAt: 5e12 },
    { id: "WFS-c", goal: "Third", hasTasks: false, folder: ".workflow/WFS-c" },
    { id: "WFS-a", goal: "First", hasTasks: false },
  ]);
  await expect(readFolder(root, "WFS-b")).rejects.toMatchObject({ code: "unreadable-file", line: 1 });
});

test("a begun session is read, and its package is written again with all that it said", async () => {
  const original = {
    assets: { source_code: { core: [{ path: "a.ts", role: "Entry" }] } },
    dependencies: { internal: [{ from: "a", to: "b" }], external: ["zod"] },
    integration_points: [{ module: "api", files: ["x.ts", "y.ts"] }],
    conflict_detection: { risk_level: "High", affected_modules: ["auth"] },
  };
  const root = temporaryFolder({
    [`${folder}/workflow-session.json`]: '{ "topic": "Shop", "team": 3 }',
    [`${folder}/planning-notes.md`]: "Notes\r\n",
    [packageFile]: JSON.stringify(original),
  });
  const { adopt, ...read } = await readFolder(root, "WFS-a");
  expect(read).toMatchObject({ goal: "Shop", inherited: { session: { team: 3 }, notes: "Notes\n" } });
  expect(read.context).toMatchObject({
    conflict_risk: "high",
    conflict_areas: ["auth"],
    critical_files: [{ path: "a.ts", note: "Entry" }],
    dependencies: ["a: b", "zod"],
    integration_points: ["x.ts", "y.ts"].map((path) => ({ path, module: "api" })),
  });
  expect(adopt).toEqual([`${folder}/workflow-session.json`, `${folder}/planning-notes.md`, packageFile]);
  const files = renderSession({ id: "WFS-a", createdAt: 0, status: "planning", summaries: {}, ...read });
  expect(JSON.parse(files[".process/context-package.json"])).toMatchObject(original);
});

test.each(["", "{}", "[]", '{ "conflict_risk": "some" }', '{ "conflict_risk": '])(
  "the package %j is an error, not a risk of none",
  async (text) => {
    await expect(readFolder(temporaryFolder({ [packageFile]: text }), "WFS-a")).rejects.toMatchObject({
      code: "unreadable-file",
      message: expect.stringMatching(/context-package\.json.*gather context again/),
    });
  },
);

test("an id is never a path, and an unknown one has no folder", async () => {
  const root = temporaryFolder({});
  for (const id of ["..", "../archives", "a\\b", ""]) {
    await expect(readFolder(root, id)).rejects.toMatchObject({ code: "invalid-usage" });
  }
  expect(await readFolder(root, "WFS-a")).toBeUndefined();
  expect(await listFolders(root)).toEqual([]);
});

test("a brainstorm's readable Markdown files are found, also in an older project's folder", async () => {
  const root = temporaryFolder({
    [`${folder}/.brainstorming/guidance-specification.md`]: "Text",
    [`${folder}/.brainstorming/ux-expert/analysis.md`]: "Text",
    [`${folder}/.brainstorming/ux-expert/analysis-2.md`]: "\n",
    [`${folder}/.brainstorming/ux-expert/sketch.png`]: "Text",
    ".workflow/WFS-old/.brainstorming/topic-framework.md": "Text",
    ".workflow/WFS-old/planning-notes.md": "Text",
  });
  expect(await listBrainstorm(root, folder)).toEqual(
    ["guidance-specification.md", "ux-expert/analysis.md"].map((file) => `.brainstorming/${file}`),
  );
  expect(await readFolder(root, "WFS-old")).toMatchObject({
    brainstorm: ["../../WFS-old/.brainstorming/topic-framework.md"],
    adopt: [],
  });
});

test.each([
  ["planning-notes.md", "- **GOAL**: Private\n"],
  ["workflow-session.json", '{ "project": "Private" }'],
  [".process/context-package.json", '{ "conflict_risk": "low", "note": "Private" }'],
])("%s is read through a link only if that stays in the project", async (name, text) => {
  const [inside, outside] = [1, 2].map(() => temporaryFolder({ [`${folder}/.process/keep`]: "", kept: text }));
  symlinkSync(join(inside, "kept"), join(inside, folder, name));
  symlinkSync(join(inside, "kept"), join(outside, folder, name));

  expect(JSON.stringify(await readFolder(inside, "WFS-a"))).toContain("Private");
  await expect(readFolder(outside, "WFS-a")).rejects.toMatchObject({
    code: "unreadable-file",
    file: join(outside, folder, name),
    message: expect.stringContaining("links out of the project"),
  });
  expect(await listFolders(outside)).toMatchObject([{ id: "WFS-a", goal: "" }]);
});

test("a brainstorm's file that links out of the project is left out", async () => {
  const root = temporaryFolder({ [`${folder}/.brainstorming/own.md`]: "Own" });
  symlinkSync("own.md", join(root, folder, ".brainstorming/inside.md"));
  symlinkSync(join(temporaryFolder({ "a.md": "Private" }), "a.md"), join(root, folder, ".brainstorming/outside.md"));
  expect(await listBrainstorm(root, folder)).toEqual([".brainstorming/inside.md", ".brainstorming/own.md"]);
});
