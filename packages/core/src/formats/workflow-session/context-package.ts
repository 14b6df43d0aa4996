import { type Fields, isFields } from "../../base/parsed-file.ts";
import { sessionFolder } from "../../base/session-id.ts";
import { contextFile, rankBrainstorm } from "../../execution/briefs/artifacts.ts";
import { fieldsOf, itemsOf } from "../../execution/briefs/steps.ts";
import type { ContextPackage } from "../../planning/context.ts";
import { json, type SessionView } from "./session-view.ts";

const risks = ["none", "low", "medium", "high"] as const;

/** What planning needs from a context package in its short or its long form. Nothing, if it states no known risk. */
export function contextOf(data: unknown): ContextPackage | undefined {
  const found = fieldsOf(data);
  const [detection, project] = [fieldsOf(found.conflict_detection), fieldsOf(found.project_context)];
  const stated = String(found.conflict_risk ?? detection.risk_level);
  const risk = risks.find((level) => level === stated.trim().toLowerCase());
  if (!risk) return undefined;
  const explored = fieldsOf(fieldsOf(found.exploration_results).aggregated_insights);
  return {
    critical_files: placesOf(found.critical_files ?? explored.critical_files ?? fieldsOf(found.assets).source_code),
    patterns: linesOf(found.patterns ?? project.architecture_patterns),
    dependencies: linesOf(found.dependencies),
    integration_points: placesOf(found.integration_points),
    constraints: linesOf(found.constraints ?? explored.constraints),
    conflict_risk: risk,
    conflict_areas: linesOf(
      found.conflict_areas ?? detection.potential_conflicts ?? detection.conflicts ?? detection.affected_modules,
    ),
  };
}

/** The entries of a list, or of an object that sorts them into several lists. */
function entriesOf(data: unknown): unknown[] {
  const isSorted = isFields(data) && Object.values(data).some(Array.isArray);
  return isSorted ? Object.values(data).flatMap(itemsOf) : itemsOf(data);
}

function textsOf(...values: unknown[]): string[] {
  return values.flat().flatMap((value) => (typeof value === "string" && value.trim() ? [value.trim()] : []));
}

/** An entry is a string, or an object such as a path with its reason. */
export function linesOf(data: unknown): string[] {
  return entriesOf(data)
    .map((entry) => textsOf(...(isFields(entry) ? Object.values(entry) : [entry])).join(": "))
    .filter(Boolean);
}

function placesOf(data: unknown): NonNullable<ContextPackage["critical_files"]> {
  return entriesOf(data).flatMap((entry) => {
    const fields = isFields(entry) ? entry : { path: entry };
    const [note] = textsOf(fields.note, fields.reason, fields.rationale, fields.description, fields.role);
    const [module] = textsOf(fields.module);
    const paths = textsOf(fields.path, fields.paths, fields.file, fields.files, fields.location);
    return paths.map((path) => ({ path, ...(note && { note }), ...(module && { module }) }));
  });
}

export function modulesOf(context: object | undefined): string[] {
  const { critical_files, integration_points } = fieldsOf(context);
  const places = [critical_files, integration_points].flatMap(placesOf);
  return [...new Set(places.flatMap(({ module }) => module ?? []))];
}

/** The package holds both forms. All that another tool's original said stays as it was. */
export function renderContext(session: SessionView): Record<string, string> {
  const files: Record<string, string> = {};
  if (session.testContext) files[".process/test-context-package.json"] = json(session.testContext);
  if (!session.context) return files;
  const { original, ...context } = fieldsOf(session.context);
  const theirs = fieldsOf(original);
  const conflict_detection = { risk_level: context.conflict_risk, affected_modules: modulesOf(context) };
  const brainstorm = session.brainstorm?.length && {
    brainstorm_artifacts: { ...fieldsOf(theirs.brainstorm_artifacts), ...inventoryOf(session) },
  };
  return { ...files, [contextFile]: json({ ...context, conflict_detection, ...theirs, ...(brainstorm || {}) }) };
}

function inventoryOf({ id, brainstorm = [] }: SessionView): Fields {
  const files = rankBrainstorm(sessionFolder(id), brainstorm);
  const single = (kind: string) => {
    const path = files.find((file) => file.kind === kind)?.path;
    return { path: path ?? null, exists: path !== undefined };
  };
  const roles = new Set(files.flatMap(({ role }) => role ?? []));
  return {
    guidance_specification: single("guidance"),
    synthesis_output: single("synthesis"),
    role_analyses: [...roles].map((role) => ({
      role,
      files: files
        .filter((file) => file.role === role)
        .map(({ path }, index) => ({ path, type: index === 0 ? "primary" : "supplementary" })),
    })),
  };
}
