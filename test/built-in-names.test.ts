import { fileURLToPath } from "node:url";
import { builtInRoles, questionKinds } from "@plangate/core/internal";
import { expect, test } from "vitest";
import { readSources } from "./layers.ts";

const core = Object.values(readSources(fileURLToPath(new URL("../packages/core/src", import.meta.url)))).join("\n");

// A name that its list lacks would be refused in a script, whenever the session does not come to it.
test.each([
  ["question kind", /\bgate\(\{\s*kind: "([^"]+)"/g, questionKinds],
  ["role", /\brole: "([^"]+)"/g, builtInRoles],
])("every %s that core uses is listed", (_what, pattern, listed: readonly string[]) => {
  const used = [...new Set([...core.matchAll(pattern)].map(([, name = ""]) => name))];
  expect(used.length).toBeGreaterThan(10);
  expect(used.filter((name) => !listed.includes(name))).toEqual([]);
});
