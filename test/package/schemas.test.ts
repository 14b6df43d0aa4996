import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parsePlan, parseYaml } from "@plangate/core/formats";
import { resolveSettings, settingsFromFile } from "@plangate/core/internal";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { planDescriptions, settingsDescriptions } from "../../scripts/schema-descriptions.ts";
import { writeSchemas } from "../../scripts/schemas.ts";

const folder = mkdtempSync(join(tmpdir(), "plangate-test-"));
await writeSchemas(folder);
const schemaOf = (kind: string) => JSON.parse(readFileSync(join(folder, `${kind}.schema.json`), "utf8"));
const schemas = { plan: schemaOf("plan"), settings: schemaOf("settings") };
rmSync(folder, { recursive: true });

type Kind = keyof typeof schemas;
const ajv = new Ajv({ allowUnionTypes: true, code: { optimize: false } });
const schemaAccepts = (kind: Kind, text: string) => ajv.validate(schemas[kind], parse(text));

function readerAccepts(kind: Kind, text: string): boolean {
  try {
    if (kind === "plan") return parsePlan(text, "plan.yaml").format === "plangate";
    resolveSettings([settingsFromFile(parseYaml(text, "plangate.yaml"), "plangate.yaml")]);
    return true;
  } catch {
    return false;
  }
}

const docs = fileURLToPath(new URL("../../docs", import.meta.url));
const samples = ["../README.md", ...readdirSync(docs, { recursive: true, encoding: "utf8" })]
  .filter((page) => page.endsWith(".md"))
  .flatMap((page) => readFileSync(join(docs, page), "utf8").match(/(?<=^```yaml\n)[^`]*(?=^```)/gm) ?? []);
const inSnakeCase = (text: string) =>
  text.replace(/\b[a-z]+[A-Z]\w*(?=:)/g, (key) => key.replace(/[A-Z]/g, "_$&").toLowerCase());

test.each<Kind>(["plan", "settings"])("the %s schema accepts the manual's samples, in snake_case too", (kind) => {
  const accepted = samples.filter((text) => readerAccepts(kind, text));
  expect(accepted.map(inSnakeCase)).not.toEqual(accepted);
  for (const text of [...accepted, ...accepted.map(inSnakeCase)]) {
    expect(schemaAccepts(kind, text), `${text}\n${ajv.errorsText()}`).toBe(true);
  }
});

test.each<[Kind, boolean, string]>([
  ["plan", true, "tasks: [{ id: 1.10, title: 2024, depends-on: [1], verify: true, artifacts: a.md, parent: }]"],
  [
    "plan",
    true,
    "{ $schema: plan.schema.json, x-shared: &shared npm test, tasks: [{ id: a, title: A, verify: *shared }] }",
  ],
  ["plan", false, "tasks: [{ id: a, title: A, dependOn: b }]"],
  ["plan", false, "tasks: [{ id: a }]"],
  ["plan", false, "- { id: a, title: A, approach: quick }"],
  ["plan", false, "tasks: [{ id: a, title: A, verify: [{ cwd: site }] }]"],
  ["settings", true, "# Nothing yet"],
  ["settings", true, "{ worktree-path: trees, model: 4.1, copy: .env, limits: { time: 90, cost: }, setup: }"],
  ["settings", true, "milestones: { test_profiles: { profiles: webapp }, min_rounds: 4 }"],
  ["settings", false, "concurency: 2"],
  ["settings", false, "stop_on_blocked: sometimes"],
  ["settings", false, "limits: { tiem: 2h }"],
  ["settings", false, "limits: { time: soon }"],
  ["settings", false, "roles: { audit: { hots: codex } }"],
  ["settings", false, "separation: none"],
])("the %s schema and its reader both say %s to: %s", (kind, isValid, text) => {
  expect({ schema: schemaAccepts(kind, text), reader: readerAccepts(kind, text) }).toEqual({
    schema: isValid,
    reader: isValid,
  });
});

/** The description of every key in a schema, by its path. */
function descriptionsIn(schema: unknown, path: string[] = []): [string, unknown][] {
  const { properties = {}, anyOf = [], items, additionalProperties } = Object(schema);
  return [
    ...Object.entries(properties).flatMap(([key, field]): [string, unknown][] => [
      [[...path, key].join("."), Object(field).description],
      ...descriptionsIn(field, [...path, key]),
    ]),
    ...[...anyOf, items, additionalProperties].filter(Boolean).flatMap((inner) => descriptionsIn(inner, path)),
  ];
}

test("every key has a description, and every description a key", () => {
  expect(Object.fromEntries(descriptionsIn(schemas.plan))).toStrictEqual(planDescriptions);
  expect(Object.fromEntries(descriptionsIn(schemas.settings))).toStrictEqual(settingsDescriptions);
});
