import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../test-support.ts";
import { loadSettings } from "./load-settings.ts";

const preferences = ".dev-team-agents/resolved/preferences.json";

function load(files, options = {}) {
  const root = temporaryFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return loadSettings(root, options);
}

test("options beat plangate.yaml, which beats the preferences, which beat the defaults", async () => {
  const files = {
    "plangate.yaml": "concurrency: 2\nworktree_path: ours\n",
    [preferences]: '{ "language": "pt-BR", "concurrency": 9, "worktree_path": "theirs", "worktree_active": false }',
  };
  expect(await load(files, { concurrency: 1 })).toMatchObject({
    settings: { concurrency: 1, worktreePath: "ours", worktreeActive: false, worktreeDockerIsolate: true },
    sources: {
      concurrency: "options",
      worktreePath: "plangate.yaml",
      worktreeActive: preferences,
      worktreeDockerIsolate: "default",
    },
    warnings: [],
  });
});

test.each(["", "# nothing yet\n", "---\n", "model:\nlimits:\n  # cost: 5\n"])("%j sets nothing", async (text) => {
  expect(await load({ "plangate.yaml": text })).toEqual(await load({}));
});

test("a file reads as its author meant it", async () => {
  const text = "\uFEFFbranch: 1.10\r\naccept-caution: true\r\nsetup: [true]\r\ncommands:\r\n  allow:\r\n  # - make\r\n";
  const { settings } = await load({ "plangate.yaml": Buffer.from(text, "utf16le") });
  expect(settings).toMatchObject({ branch: "1.10", acceptCaution: true, setup: ["true"], commands: { allow: [] } });
});

test.each([
  ["model: m\ntimeouts:\n  turn: 1h\n  idl: 5m\n", "invalid-settings", 4, 'Did you mean "timeouts.idle"?'],
  ["model: m\nworktree_active: perhaps\n", "invalid-settings", 2, "true or false"],
  ["worktree_path: a\nworktreePath: b\n", "invalid-settings", 2, "given twice"],
  ["model: m\n__proto__: { attempts: 9 }\n", "invalid-settings", 2, 'no setting "__proto__"'],
  ["- model\n", "invalid-settings", 1, "The top level cannot be this list"],
  ["limits:\n\tcost: 1\n", "unreadable-file", 2, "Indent with spaces"],
])("%j is refused with its line", async (text, code, line, part) => {
  const expected = { code, file: "plangate.yaml", line, message: expect.stringContaining(part) };
  await expect(load({ "plangate.yaml": text })).rejects.toMatchObject(expected);
});

test("a bad preference warns, and the others still count", async () => {
  const text = '{\n"worktree_active": "no",\n"worktree_path": null,\n"worktree_base_branch": "develop"\n}';
  expect(await load({ [preferences]: text })).toMatchObject({
    settings: { worktreeActive: true, worktreePath: "~/.plangate/worktrees", worktreeBaseBranch: "develop" },
    warnings: [`${preferences}:2: "worktree_active" cannot be "no". Give true or false. Until then it is ignored.`],
  });
});

test.each([
  [preferences, '{ "worktree_active": fal', preferences],
  [preferences, "[]", preferences],
  [`${preferences}/inside`, "", preferences],
  ["plangate.yml", "attempts: 1", "plangate.yml"],
])("%s with %j warns and leaves the defaults", async (path, text, named) => {
  expect(await load({ [path]: text })).toEqual({ ...(await load({})), warnings: [expect.stringContaining(named)] });
});

test.each([
  ["zh-CN", ["zh", "zh-cn", "zh-Hans", "zh_CN.UTF-8"]],
  ["pt-BR", ["pt", "pt_BR", " PT-br "]],
  ["ko", ["ko", "ko-KR"]],
  ["en", ["en-US", "en_GB"]],
])("the language %s may be written as %j", async (language, tags) => {
  for (const tag of tags) expect((await load({}, { language: tag })).settings.language).toBe(language);
});

test.each(["fr", "zh-TW", "kok", "7"])("the language %s is refused in plangate.yaml", async (tag) => {
  await expect(load({ "plangate.yaml": `language: ${tag}\n` })).rejects.toThrow("Give one of en, zh-CN, ko, pt-BR.");
});

test.each([
  ["language", "klingon", { language: "en" }],
  ["language", ["ko"], { language: "en" }],
  ["work_feedback_active", "no", { workFeedbackActive: true }],
  ["work_feedback_interval_minutes", "soon", { workFeedbackIntervalMinutes: 5 }],
])("the preference %s of %j warns and falls back alone", async (key, value, fallback) => {
  const sound = { language: "ko-KR", work_feedback_active: false, work_feedback_interval_minutes: 10 };
  expect(await load({ [preferences]: JSON.stringify({ ...sound, [key]: value }) })).toMatchObject({
    settings: { language: "ko", workFeedbackActive: false, workFeedbackIntervalMinutes: 10, ...fallback },
    warnings: [expect.stringContaining(`"${key}" cannot be`)],
  });
});
