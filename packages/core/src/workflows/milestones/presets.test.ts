import { simulate } from "@plangate/testing";
import { expect, test } from "vitest";
import { SettingsSchema } from "../../settings/settings.ts";
import { presetFor } from "./presets.ts";

test.each([
  ["build", undefined, "tdd", ["test", "implement", "audit"]],
  ["build", "implement-only", "implement-only", ["implement", "audit"]],
  ["build", "analysis", "tdd", ["test", "implement", "audit"]],
  ["analysis", "tdd", "analysis", ["implement", "audit"]],
])("%s work with the preset %s runs as %s", async (kind, preset, expected, roles) => {
  const { name, approach } = presetFor(kind, SettingsSchema.parse({ milestones: { preset } }));
  const task = { id: "a", title: "A", approach, writes: ["src/a.js", "test/a.test.js"], verify: "npm test" };
  const { status, requests } = await simulate({ plan: { tasks: [task] }, yes: true });
  expect([name, status, requests.map(({ role }) => role)]).toEqual([expected, "completed", roles]);
});
