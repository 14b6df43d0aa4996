import { describe, expect, test } from "vitest";
import { SettingsSchema } from "../../settings/settings.ts";
import { checkLayer } from "../../settings/settings-layer.ts";
import { ProfileEvidence, profileCriteria, profileGaps, profileRules, selectProfiles } from "./profiles.ts";

describe("selection", () => {
  test.each([
    [{}, [], []],
    [{}, ["Agent", "service", "agent_service", "docs", "constructor"], ["agent-service"]],
    [{ profiles: ["research"] }, ["webapp", "research"], ["research", "webapp"]],
    [{ profiles: ["research"], selection: "manual" }, ["webapp"], ["research"]],
    [{ profiles: ["research"], compose: false }, ["webapp"], ["research"]],
    [{ compose: false }, ["docs", "webapp", "research"], ["webapp"]],
    [{ profiles: ["research"], enabled: false }, ["webapp"], []],
  ])("%j with %j inferred gives %j", (testProfiles, inferred, selected) => {
    expect(selectProfiles(SettingsSchema.parse({ milestones: { testProfiles } }), inferred)).toEqual(selected);
  });

  test("a misspelt name in the settings is refused", () => {
    const values = { milestones: { testProfiles: { profiles: ["agent", "webap"] } } };
    expect(() => checkLayer({ source: "options", values })).toThrow(/profiles.*webapp, agent-service or research/);
  });
});

describe("evidence", () => {
  const sources = { commands: ["npm test", "npm run e2e"], artifacts: ["shots/home.png"] };
  const evidence = ProfileEvidence.parse([
    { need: "e2e-run", command: "npm run e2e" },
    { need: "browser-interaction", command: " npm run e2e ", artifact: "" },
    { need: "visual-proof", artifact: "./shots/home.png" },
  ]);

  test("has no gap when the milestones give all of it", () => {
    expect(profileGaps(["webapp"], evidence, sources)).toEqual([]);
  });

  test.each([
    ["is left out", [], "the evidence does not name a verify command"],
    ["names nothing", [{ need: "e2e-run", command: " " }], "the evidence does not name a verify command"],
    ["names a command that no milestone runs", [{ need: "e2e-run", command: "npm run" }], "`npm run` is not a verify"],
    ["offers a file for a run", [{ need: "e2e-run", artifact: "shots/home.png" }], "`shots/home.png` is not a verify"],
  ])("has a gap where a piece %s", (_name, given, words) => {
    const gaps = profileGaps(["webapp"], [...given, ...evidence.slice(1)], sources);
    expect(gaps).toEqual([expect.stringContaining(words)]);
    expect(gaps[0]).toContain("`e2e-run`");
  });

  test.each([
    ["webapp", ["e2e-run", "browser-interaction", "visual-proof"]],
    ["agent-service", ["planned-cli", "shared-core", "cli-run"]],
    ["research", ["baseline", "expected-direction", "executed-script", "before", "after", "delta"]],
  ])("%s tells the planner exactly what it then demands", (profile, needs) => {
    const named = (lines) => [...lines.join().matchAll(/`(.+?)`/g)].map(([, name]) => name);
    expect(named(profileRules([profile]))).toEqual(needs);
    expect(named(profileGaps([profile], [], sources))).toEqual(needs);
  });

  test("composed profiles each need their own", () => {
    expect(profileGaps(["webapp", "agent-service"], evidence, sources)).toHaveLength(3);
  });

  test("becomes criteria for the milestone that gives it, and for no other", () => {
    expect(profileCriteria(["webapp"], evidence)).toHaveLength(4);
    expect(profileCriteria(["webapp"], evidence, { commands: ["npm run e2e"], artifacts: [] })).toEqual([
      "`npm run e2e` gives an end-to-end run",
      "`npm run e2e` gives interaction with the page in a real browser",
      "Unit tests alone are not enough",
    ]);
    expect(profileCriteria(["webapp"], evidence, { commands: ["npm test"], artifacts: [] })).toEqual([]);
    expect(profileCriteria(["research"], evidence)).toEqual([]);
  });
});
