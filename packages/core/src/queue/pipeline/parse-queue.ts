import { z } from "zod";
import { PlangateError } from "../../base/errors.ts";
import { isFields } from "../../base/parsed-file.ts";
import { didYouMean, loosen, quote } from "../../base/suggest.ts";
import { parseYaml } from "../../formats/parse-yaml.ts";
import { statusOf } from "../../plan/status-words.ts";
import { analysisKinds } from "../../session/analysis-ledger.ts";
import { checkQueue } from "../check-queue.ts";
import {
  decomposeModes,
  executionHints,
  type Feature,
  failurePolicies,
  featureGates,
  featureStatuses,
  priorityStep,
  type Queue,
  type QueueDefaults,
  queueDefaults,
  workflowKinds,
} from "../queue.ts";

const expected = (what: string) => ({
  error: ({ input }: { input?: unknown }) => (input === undefined ? "is missing. Add it" : `must be ${what}`),
});
const isBlank = (value: unknown) => value === null || (typeof value === "string" && !value.trim());
/** A key with no value counts as absent. */
const group = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess(
    (value) =>
      isFields(value) ? Object.fromEntries(Object.entries(value).filter(([, each]) => !isBlank(each))) : value,
    z.object(shape, expected("a group of keys and values")),
  );

const required = z.string(expected("text")).trim();
const text = required.optional();
const list = <Item extends z.ZodType>(item: Item) => z.array(item, expected("a list")).optional();
const names = z.preprocess((value) => (typeof value === "string" ? value.split(",") : value), list(required));

function word<const Word extends string>(words: readonly Word[], aliases: Record<string, Word> = {}) {
  const known = [...words.map((each) => [each, each] as const), ...Object.entries(aliases)];
  const read = required.transform((typed, context) => {
    const found = known.find(([spelling]) => loosen(spelling) === loosen(typed));
    if (!found)
      context.addIssue(`cannot be ${quote(typed)}.${didYouMean(typed, words)} Use one of: ${words.join(", ")}`);
    return found?.[1] ?? z.NEVER;
  });
  return read.optional();
}

const flag = word(["true", "false"], { yes: "true", on: "true", no: "false", off: "false" });
const isNumber = (typed: string | undefined) => Number.isFinite(Number(typed));
/** Anything but a number, such as `n/a`, is unknown. */
const measure = text.transform((typed) => (isNumber(typed) ? Number(typed) : undefined)).optional();

const Milestone = group({
  id: required,
  title: text,
  status: required
    .refine((typed) => statusOf(typed) ?? featureStatuses.find((status) => status === loosen(typed)), {
      error: ({ input }) => `cannot be ${quote(String(input))}. Use one of: planned, active, done, blocked, deferred`,
    })
    .default("planned"),
  prompt_file: text,
});

const Verification = group({
  ...{ method: text, scenario: text, pass_signal: text, independent_validator: text },
  ...{ command: text, prints: text, human: flag },
  audit_policy: group({ reject_pseudo_tests: flag }).optional(),
});

const Entry = group({
  id: required,
  title: required,
  priority: required.refine(isNumber, "must be a number, such as 10").transform(Number).optional(),
  status: word(featureStatuses, { pending: "queued", completed: "done", running: "active" }),
  gate: word(featureGates),
  decompose_mode: word(decomposeModes),
  failure_policy: word(failurePolicies),
  ...{ depends_on: names, dependencies: names, blocked_by: names, test_profiles: names },
  ...{ summary: text, source: text, category: text, desired_effect: text },
  ...{ handoff_hint: text, acceptance_boundary: text },
  workflow_kind: word(workflowKinds, { showcase: "build" }),
  analysis_kind: word(analysisKinds),
  execution_hint: word(executionHints),
  verification: z.union([required, Verification], expected("text, or a contract with a method")).optional(),
  milestones: list(z.preprocess((value) => (typeof value === "string" ? { id: value } : value), Milestone)),
  metric_summary: group({ duration_ms: measure, token_count: measure, cost: measure }).optional(),
});

const File = group({
  version: required.refine((typed) => Number(typed) === 1, "must be 1, the only one that plangate reads").optional(),
  cycle_id: text,
  current_feature: text,
  defaults: group({
    decompose_mode: word(decomposeModes),
    failure_policy: word(failurePolicies),
    auto_chain: flag,
    default_gate: word(featureGates),
  }).optional(),
  features: list(Entry),
});

/** Null for an empty file. Throws `unreadable-file` with the line of a bad value, an unknown id or a cycle. */
export function parseQueue(source: string, file: string): Queue | null {
  const { asTyped, lineOf } = parseYaml(source, file);
  if (asTyped === null) return null;
  const fail = (message: string, path: readonly PropertyKey[]) =>
    new PlangateError("unreadable-file", message, { file, line: lineOf(path) });
  if (!isFields(asTyped) || !("features" in asTyped))
    throw fail('This is no feature queue: it has no "features". Add that key, with the list below it.', []);
  const { data, error } = File.safeParse(asTyped);
  if (!data) {
    const { path = [], message } = error.issues[0] ?? {};
    const key = quote(String(path.findLast((part) => typeof part === "string")));
    throw fail(`${typeof path.at(-1) === "number" ? `An item of ${key}` : key} ${message}.`, path);
  }

  const defaults: QueueDefaults = {
    decomposeMode: data.defaults?.decompose_mode ?? queueDefaults.decomposeMode,
    failurePolicy: data.defaults?.failure_policy ?? queueDefaults.failurePolicy,
    autoChain: data.defaults?.auto_chain !== "false",
    defaultGate: data.defaults?.default_gate ?? queueDefaults.defaultGate,
  };
  let priority = 0;
  const features = (data.features ?? []).map((entry) => {
    priority = entry.priority ?? priority + priorityStep;
    return featureOf(entry, priority, defaults);
  });
  const [finding] = checkQueue({ features });
  if (finding) {
    const index = features.findLastIndex(({ id }) => id === finding.tasks[0]);
    const links = (["depends_on", "dependencies", "blocked_by"] as const).find((key) => data.features?.[index]?.[key]);
    throw fail(finding.message, ["features", index, finding.code === "duplicate-id" || !links ? "id" : links]);
  }
  // Effects' results are plain JSON, which has no undefined.
  return JSON.parse(
    JSON.stringify({ cycle: data.cycle_id, current: data.current_feature ?? null, defaults, features }),
  );
}

function featureOf(entry: z.infer<typeof Entry>, priority: number, defaults: QueueDefaults): Feature {
  const { id, title, summary, source, category, verification, metric_summary: measured } = entry;
  const metrics = { durationMs: measured?.duration_ms, tokens: measured?.token_count, cost: measured?.cost };
  return {
    ...{ id, title, priority, summary, source, category },
    status: entry.status ?? "queued",
    gate: entry.gate ?? defaults.defaultGate,
    decomposeMode: entry.decompose_mode ?? defaults.decomposeMode,
    dependsOn: entry.depends_on ?? entry.dependencies ?? entry.blocked_by ?? [],
    failurePolicy: entry.failure_policy,
    workflowKind: entry.workflow_kind,
    analysisKind: entry.analysis_kind,
    desiredEffect: entry.desired_effect,
    verification:
      typeof verification === "object"
        ? {
            method: verification.method ?? "",
            scenario: verification.scenario ?? "",
            passSignal: verification.pass_signal ?? "",
            validator: verification.independent_validator ?? "",
            rejectPseudoTests: verification.audit_policy?.reject_pseudo_tests !== "false",
            ...{ command: verification.command, prints: verification.prints },
            human: verification.human === undefined ? undefined : verification.human === "true",
          }
        : verification,
    testProfiles: entry.test_profiles,
    executionHint: entry.execution_hint,
    handoffHint: entry.handoff_hint,
    acceptanceBoundary: entry.acceptance_boundary,
    milestones: (entry.milestones ?? []).map(({ prompt_file: promptFile, ...rest }) => ({ ...rest, promptFile })),
    metrics: Object.values(metrics).some((value) => value !== undefined) ? metrics : undefined,
  };
}
