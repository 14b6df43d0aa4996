import { z } from "zod";
import { digest } from "../base/digest.ts";
import { VerificationContract } from "../execution/contract.ts";
import { analysisKinds } from "../session/analysis-ledger.ts";

export const featureStatuses = ["queued", "decomposed", "active", "done", "blocked", "deferred"] as const;
export const featureGates = ["auto", "confirm"] as const;
export const decomposeModes = ["upfront", "just_in_time"] as const;
export const failurePolicies = ["skip_defer", "retry", "stop"] as const;
export const workflowKinds = ["build", "analysis"] as const;
export const executionHints = ["afk", "hitl", "parallel", "serial"] as const;

export type FeatureStatus = (typeof featureStatuses)[number];

export interface QueueDefaults {
  decomposeMode: (typeof decomposeModes)[number];
  failurePolicy: (typeof failurePolicies)[number];
  /** Whether the next feature starts without asking. */
  autoChain: boolean;
  defaultGate: (typeof featureGates)[number];
}
const QueueDefaultsSchema = z.object({
  decomposeMode: z.enum(decomposeModes),
  failurePolicy: z.enum(failurePolicies),
  autoChain: z.boolean(),
  defaultGate: z.enum(featureGates),
}) satisfies z.ZodType<QueueDefaults>;

export interface Feature {
  id: string;
  title: string;
  /** Among ready features, the lowest number goes first. */
  priority: number;
  status: FeatureStatus;
  /** With `confirm`, a person is asked before it starts. */
  gate: QueueDefaults["defaultGate"];
  decomposeMode: QueueDefaults["decomposeMode"];
  dependsOn: string[];
  /** In place of the queue's. */
  failurePolicy?: QueueDefaults["failurePolicy"];
  summary?: string;
  source?: string;
  category?: string;
  workflowKind?: (typeof workflowKinds)[number];
  analysisKind?: (typeof analysisKinds)[number];
  desiredEffect?: string;
  /** The real-test contract, or a sentence in its place. */
  verification?: VerificationContract | string;
  testProfiles?: string[];
  executionHint?: (typeof executionHints)[number];
  handoffHint?: string;
  acceptanceBoundary?: string;
  milestones: { id: string; title?: string; status: string; promptFile?: string }[];
  metrics?: { durationMs?: number; tokens?: number; cost?: number };
}
/** A queue's file may leave any of the words out. */
const PartialContract = VerificationContract.extend({
  ...{ method: z.string(), scenario: z.string(), passSignal: z.string(), validator: z.string() },
});

export const FeatureSchema = z.object({
  id: z.string(),
  title: z.string(),
  priority: z.number(),
  status: z.enum(featureStatuses),
  gate: z.enum(featureGates),
  decomposeMode: z.enum(decomposeModes),
  dependsOn: z.array(z.string()),
  failurePolicy: z.enum(failurePolicies).optional(),
  summary: z.string().optional(),
  source: z.string().optional(),
  category: z.string().optional(),
  workflowKind: z.enum(workflowKinds).optional(),
  analysisKind: z.enum(analysisKinds).optional(),
  desiredEffect: z.string().optional(),
  verification: z.union([PartialContract, z.string()]).optional(),
  testProfiles: z.array(z.string()).optional(),
  executionHint: z.enum(executionHints).optional(),
  handoffHint: z.string().optional(),
  acceptanceBoundary: z.string().optional(),
  milestones: z.array(
    z.object({ id: z.string(), title: z.string().optional(), status: z.string(), promptFile: z.string().optional() }),
  ),
  metrics: z
    .object({ durationMs: z.number().optional(), tokens: z.number().optional(), cost: z.number().optional() })
    .optional(),
}) satisfies z.ZodType<Feature>;

export interface Queue {
  cycle?: string | undefined;
  /** The feature that is being worked on. */
  current: string | null;
  defaults: QueueDefaults;
  features: Feature[];
}
export const QueueSchema = z.object({
  cycle: z.string().optional(),
  current: z.string().nullable(),
  defaults: QueueDefaultsSchema,
  features: z.array(FeatureSchema),
}) satisfies z.ZodType<Queue>;

export const queueDefaults: QueueDefaults = {
  decomposeMode: "upfront",
  failurePolicy: "skip_defer",
  autoChain: true,
  defaultGate: "auto",
};

export const priorityStep = 10;

/** What the queue does not fill in itself. */
export type NewFeature = Pick<Feature, "title"> & Partial<Omit<Feature, "priority" | "status">>;

/** The ids that the next features will get, so that they can depend on each other. */
export function newFeatureIds(queue: Queue | null | undefined, count: number): string[] {
  const numbers = (queue?.features ?? []).map(({ id }) => Number(/^F(\d{1,9})$/i.exec(id)?.[1] ?? 0));
  const highest = numbers.reduce((most, number) => Math.max(most, number), 0);
  return Array.from({ length: count }, (_, index) => `F${String(highest + index + 1).padStart(3, "0")}`);
}

/** Adds features at the end. `defaults` become the queue's. Pass the result to `checkQueue` if they have links. */
export function appendFeatures(
  queue: Queue | null | undefined,
  defaults: QueueDefaults,
  features: readonly NewFeature[],
): Queue {
  const existing = queue?.features ?? [];
  const ids = newFeatureIds(queue, features.length);
  const highest = existing.reduce((most, { priority }) => Math.max(most, priority), 0);
  const added = features.map(
    (feature, index): Feature => ({
      ...feature,
      id: feature.id ?? String(ids[index]),
      priority: highest + (index + 1) * priorityStep,
      status: waitingStatus(feature),
      gate: feature.gate ?? defaults.defaultGate,
      decomposeMode: feature.decomposeMode ?? defaults.decomposeMode,
      dependsOn: feature.dependsOn ?? [],
      milestones: feature.milestones ?? [],
    }),
  );
  const { decomposeMode, failurePolicy, autoChain, defaultGate } = defaults;
  return {
    current: null,
    ...queue,
    defaults: { decomposeMode, failurePolicy, autoChain, defaultGate },
    features: [...existing, ...added],
  };
}

export function waitingStatus({ milestones }: Partial<Feature>): FeatureStatus {
  return milestones?.length ? "decomposed" : "queued";
}

/** Whether a feature is yet to start. Only such features can be reordered. */
export function isWaiting({ status }: Feature): boolean {
  return status === "queued" || status === "decomposed";
}

export function changeFeature(queue: Queue, id: string, fields: Partial<Feature>): Queue {
  return { ...queue, features: queue.features.map((each) => (each.id === id ? { ...each, ...fields } : each)) };
}

/** Changes with what the queue says, and not with comments, layout or empty values. No queue has `null`. */
export function queueRevision(queue: Queue): string;
export function queueRevision(queue: Queue | null | undefined): string | null;
export function queueRevision(queue: Queue | null | undefined): string | null {
  return queue ? digest(withoutEmptyValues(queue)).slice(0, 16) : null;
}

function withoutEmptyValues(value: unknown): unknown {
  if (typeof value === "string") return value.trim() || undefined;
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, inner]) => [key, withoutEmptyValues(inner)]);
  const kept = entries.filter(([, inner]) => inner !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}
