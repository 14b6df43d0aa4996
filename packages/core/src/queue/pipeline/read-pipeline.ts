import { fieldOf, textsOf } from "../../base/data.ts";
import { type Fields, isFields } from "../../base/parsed-file.ts";
import { parseYaml } from "../../formats/parse-yaml.ts";
import { allowedValues, type Decisions, decisionKeys } from "./decisions.ts";
import { topLevel } from "./merge-yaml.ts";
import type { PipelineReading } from "./pipeline.ts";
import { spelledOut } from "./pipeline-settings.ts";
import type { ProjectFiles } from "./project-files.ts";
import { bounded, readContext } from "./read-context.ts";

const statuses = ["authorized", "not_authorized", "blocked_until_authorized", "downgraded_off"];

/** Throws `unreadable-file` for a broken file that the new cycle would have to write. */
export async function readPipeline(
  files: ProjectFiles,
  input: { context?: string[] | undefined },
): Promise<PipelineReading> {
  const config = await readYaml(files, ".pipeline/config.yaml");
  const cycleFile = await readYaml(files, ".pipeline/cycle.yaml");
  const cycle = cycleFile.cycle ?? cycleFile;
  const archives = (await files.list(".pipeline/archives")).sort((first, second) => numberOf(second) - numberOf(first));
  const sources = [...new Set(input.context ?? textsOf(fieldOf(cycle, "context_sources")))];
  const separation = fieldOf(config.execution, "worker_separation");
  const number = numberOf(fieldOf(cycle, "number") ?? fieldOf(cycle, "id"));
  const text = archives.map(numberOf).includes(number) ? undefined : await files.read(".pipeline/cycle.yaml");
  return {
    exists: (await files.list(".pipeline")).length > 0,
    cycle: Math.max(number, numberOf(archives[0])),
    unarchived: text && number > 0 ? { number, text } : undefined,
    leftovers: ["summary", "lessons", "acceptance"].filter((key) => fieldOf(cycleFile.cycle, key)),
    isNamed: isFields(config.pipeline),
    previous: await readDecisions(files, archives),
    authorization: authorizationOf(fieldOf(separation, "authorization")),
    backend: textsOf(fieldOf(separation, "backend"))[0],
    prompts: (await files.list(".pipeline/prompts")).filter((name) => /\.md$/i.test(name)),
    architecture: bounded(await files.read(".pipeline/architecture.md")),
    context: await Promise.all(sources.map(async (source) => ({ source, files: await readContext(files, source) }))),
  };
}

/** From `7`, `C7` or `C7-its-name`. */
function numberOf(name: unknown): number {
  return Number(/^C?(\d{1,9})(?!\d)/i.exec(String(name))?.[1] ?? 0);
}

function authorizationOf(saved: unknown): PipelineReading["authorization"] {
  if (!isFields(saved)) return undefined;
  return {
    status: statuses.find((status) => status === saved.status) ?? "unknown",
    scope: textsOf(saved.scope),
    granted_by: textsOf(saved.granted_by)[0],
    confirmed_by_user: saved.confirmed_by_user === true,
  };
}

/** From the newest record. Other tools lay it out in several ways; an unknown value is ignored. */
async function readDecisions(files: ProjectFiles, archives: string[]): Promise<Partial<Decisions>> {
  const archived = archives.flatMap((name) =>
    ["", "/plan-state", "/.plan-state"].map((inner) => `archives/${name}${inner}`),
  );
  for (const folder of [".plan-state", ...["plan-state", ...archived].map((inner) => `.pipeline/${inner}`)]) {
    const reading = readYaml(files, `${folder}/p0-configure.yaml`);
    const file = await (folder === ".plan-state" ? reading : reading.catch(() => undefined));
    if (!file || Object.keys(file).length === 0) continue;
    const record = file.p0_configure ?? file;
    const groups = [
      ...["decisions", "user_decisions", "resolved", "source_resolution"].map((key) => fieldOf(record, key)),
      record,
    ];
    const decisions = decisionKeys.flatMap((key) => {
      const entry = groups.map((group) => fieldOf(group, key)).find((found) => found !== undefined);
      const written = spelledOut(key, fieldOf(entry, "value") ?? fieldOf(entry, "mode") ?? entry);
      const value = allowedValues(key).find((choice) => choice === written);
      return value === undefined || fieldOf(entry, "source") === "built_in_default" ? [] : [[key, value]];
    });
    return Object.fromEntries(decisions);
  }
  return {};
}

/** A missing file has no keys. Throws `unreadable-file` for a broken one. */
async function readYaml(files: ProjectFiles, path: string): Promise<Fields> {
  return topLevel(parseYaml((await files.read(path)) ?? "", path).value, path);
}
