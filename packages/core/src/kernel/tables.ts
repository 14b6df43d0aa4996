import { z } from "zod";
import type { Language } from "../messages/languages.ts";
import { FindingSchema, VerdictSchema } from "../plan/findings.ts";
import { PlanSchema } from "../plan/plan.ts";
import { HostNeedsSchema } from "../ports/adapter.ts";
import type { Settings, SettingsInput } from "../settings/settings.ts";
import type { Reader } from "./records.ts";
import { defineTable } from "./records.ts";
import { RunOptionsSchema } from "./run-options.ts";
import { NodeSchema, Stop } from "./tree.ts";
import { EndingSchema } from "./workflow.ts";

/** Settings were checked when the run began. Later releases refuse more of them, so only their outline is checked again. */
const StoredSettings = z.looseObject({
  attempts: z.number(),
  concurrency: z.number(),
  separation: z.string(),
  limits: z.object({}),
  timeouts: z.object({}),
}) as unknown as z.ZodType<Settings>;
const StoredInput = z.looseObject({}) as z.ZodType<SettingsInput>;

export const SessionRecord = z.object({
  id: z.string(),
  goal: z.string(),
  workflow: z.object({ name: z.string(), version: z.number() }),
  createdAt: z.number(),
  metadata: z.record(z.string(), z.unknown()).optional(),
  /** Its project's folder, from the state directory that all the folders and worktrees of a repository share. */
  home: z.string().optional(),
  /** The plan file that the session was made from, relative to the project, and a digest of its last reading. */
  source: z
    .object({
      path: z.string(),
      format: z.string(),
      tag: z.string().optional(),
      digest: z.string().optional(),
      /** Of the rules that it is read by. The first, which has no number, took each box of a list for a task. */
      edition: z.number().optional(),
    })
    .optional(),
});
export type SessionRecord = z.infer<typeof SessionRecord>;

export const RunSetup = z.object({
  options: RunOptionsSchema,
  settings: StoredSettings,
  /** The settings that were given as options, which later runs inherit. */
  given: StoredInput,
  /** Where each setting came from. */
  sources: z.record(z.string(), z.string()),
  /** The plan's own files and folders, which no worker may change. */
  planPaths: z.array(z.string()),
  /** Without a host, optional worker steps are skipped. */
  hasHost: z.boolean(),
  /** Of the hosts that serve the run. Only backends that the run has are listed. */
  needs: HostNeedsSchema.optional(),
});
export type RunSetup = z.infer<typeof RunSetup>;

/** Whatever identifies a runner to the ports that judge whether it is alive. */
export const Owner = z.record(z.string(), z.union([z.string(), z.number()]));
export type Owner = z.infer<typeof Owner>;

/** One stretch of work by one runner. */
export const RunRecord = z.object({
  ...RunSetup.shape,
  number: z.number(),
  /** Null once the run has stopped. */
  owner: Owner.nullable(),
  startedAt: z.number(),
  endedAt: z.number().optional(),
  /** Why it was stopped from outside the workflow. */
  halt: Stop.optional(),
  /** A person has changed the session since the run stopped. */
  outdated: z.boolean().optional(),
  /** What its workflow declares, for commands that lack the workflow's code. */
  restartable: z.boolean().optional(),
  /** Workers that would not close. Each may still be running, so it keeps its place in the pool. */
  unclosed: z.number(),
});
export type RunRecord = z.infer<typeof RunRecord>;

export const sessionTable = defineTable("session", SessionRecord);

/** The part of a session that every step rewrites. It grows with the work in flight, not with the plan. */
export const Head = z.object({
  /** The last id given to an effect or a question. */
  counter: z.number(),
  tree: NodeSchema.optional(),
  ending: EndingSchema.optional(),
});
export type Head = z.infer<typeof Head>;

export const headTable = defineTable("head", Head);

export const runTable = defineTable("run", RunRecord);

export const cancelTable = defineTable("cancel", z.object({ by: z.string(), at: z.number() }));

export const PlanRevision = z.object({
  /** Counted from 1. */
  revision: z.number(),
  plan: PlanSchema,
  digest: z.string(),
  /** What was found in reading the plan's files, which checking the plan again would not find. */
  read: z.array(FindingSchema),
  /** What verification found beyond those and the plan's check. */
  reviewed: z.array(FindingSchema),
  /** All of them. */
  findings: z.array(FindingSchema),
  verdict: VerdictSchema,
});
export type PlanRevision = z.infer<typeof PlanRevision>;

export const planTable = defineTable("plan", PlanRevision);

/** The language that people are addressed in. What is stored, and what workers report to code, stays English. */
export function languageOf(reader: Reader): Language {
  return reader.get(runTable)?.settings.language ?? "en";
}
