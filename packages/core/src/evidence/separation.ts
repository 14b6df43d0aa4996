import { z } from "zod";
import type { WorkerStatus } from "../ports/worker-status.ts";

export const executionRoles = ["test", "implement", "audit"] as const;
export type ExecutionRole = (typeof executionRoles)[number];

/** The role of one of a task's workers: one of those, or a reviewer's. */
export type TaskRole = ExecutionRole | (string & {});

const unavailableReasons = [
  "tool_unavailable",
  "command_unavailable",
  "platform_unsupported",
  "capability_missing",
  "permission_denied",
  "spawn_failed",
  "exec_nonzero",
] as const;

/** A person's decision to accept work that no independent worker could audit. */
export interface DegradedRecord {
  /** The person's name. A policy cannot confirm this. */
  confirmedBy: string;
  reason: (typeof unavailableReasons)[number];
  /** Only `["audit"]` is accepted. */
  missingRoles: readonly ExecutionRole[];
  /** What happened, such as the host's error. */
  cause: string;
  /** Who checks the work instead. */
  validationOwner: string;
  /** What this means for acceptance. */
  effect: string;
}
export const DegradedRecordSchema = z.object({
  confirmedBy: z.string(),
  reason: z.enum(unavailableReasons),
  missingRoles: z.array(z.enum(executionRoles)).readonly(),
  cause: z.string(),
  validationOwner: z.string(),
  effect: z.string(),
}) satisfies z.ZodType<DegradedRecord>;

export interface SeparationWorker {
  /** Any role other than `test`, `implement`, `audit` and those in the evidence's `roles` is a planning role. */
  role: string;
  /** The host's id for the worker. */
  identity?: string;
  history: readonly WorkerStatus[];
  /** What it changed and should not have. */
  breaches?: readonly string[];
  /** It took part in planning, and was then authorized anew for this role. */
  reauthorized?: boolean;
}

export interface SeparationEvidence {
  mode: "off" | "recommended" | "strict";
  /** The roles that the task's approach uses. The default is all three. Any other is a reviewer's. */
  roles?: readonly TaskRole[] | undefined;
  /**
   * Oldest first. A worker that failed or was blocked is excused if it was closed and a later one has its role. Leave
   * out those whose completed work you threw away.
   */
  workers: readonly SeparationWorker[];
  audit?: "sufficient" | "insufficient" | undefined;
  /** With `false`, `recommended` accepts an `insufficient` audit. */
  auditCanBlock?: boolean | undefined;
  degraded?: DegradedRecord | undefined;
}

export interface SeparationProblem {
  code:
    | "role-missing"
    | "identity-missing"
    | "identity-shared"
    | "planner-reused"
    | "lifecycle-incomplete"
    | "scope-breached"
    | "audit-undecided"
    | "audit-insufficient"
    | "degraded-refused";
  /** The role to do again. */
  role: TaskRole;
  message: string;
}

export interface SeparationJudgement {
  verdict: "accepted" | "degraded" | "refused";
  /** With `degraded`, the problems that the person accepted. */
  problems: SeparationProblem[];
}

/** The ways in which an independent audit can be unavailable. */
const excusable: SeparationProblem["code"][] = ["role-missing", "identity-missing", "identity-shared"];

/** Whether separate workers really tested, implemented and audited one task. Problems come in the order of the roles. */
export function judgeSeparation(evidence: SeparationEvidence): SeparationJudgement {
  const { mode, degraded, roles = [] } = evidence;
  const order = [...new Set([...executionRoles, ...roles])];
  const problems = mode === "off" ? [] : order.flatMap((role) => judgeRole(role, order, evidence));
  if (problems.length === 0) return { verdict: "accepted", problems };
  if (!degraded) return { verdict: "refused", problems };
  const message = whyNotDegraded(mode, degraded);
  if (message) {
    return { verdict: "refused", problems: [...problems, { code: "degraded-refused", role: "audit", message }] };
  }
  const excused = problems.every(({ code, role }) => role === "audit" && excusable.includes(code));
  return { verdict: excused ? "degraded" : "refused", problems };
}

function judgeRole(role: TaskRole, order: TaskRole[], evidence: SeparationEvidence): SeparationProblem[] {
  const { workers, audit } = evidence;
  const roles: readonly TaskRole[] = evidence.roles ?? executionRoles;
  const problems: SeparationProblem[] = [];
  const report = (code: SeparationProblem["code"], message: string) => problems.push({ code, role, message });
  const holders = workers.filter((worker) => worker.role === role);

  for (const { identity, history, breaches = [], reauthorized } of holders) {
    const name = isBlank(identity) ? `The ${role} worker` : `The ${role} worker "${identity}"`;
    if (breaches.length > 0) report("scope-breached", `${name} went beyond its role: ${breaches.join("; ")}`);
    if (gaveUp(history)) continue;
    if (history.join() !== "requested,started,completed,closed") {
      const course = history.join(", ") || "nothing";
      report("lifecycle-incomplete", `${name} must be requested, started, completed and closed, but has ${course}.`);
    }
    if (isBlank(identity)) {
      report("identity-missing", `${name} has no identity, so it cannot be told apart from the others.`);
      continue;
    }
    const held = workers.filter((other) => other.identity === identity).map((other) => other.role);
    const shared = order.slice(0, order.indexOf(role)).find((other) => held.includes(other));
    if (shared) report("identity-shared", `${name} was also the ${shared} worker. Give the role to a new worker.`);
    const planned = held.find((other) => !order.includes(other));
    if (planned !== undefined && !reauthorized) {
      report("planner-reused", `${name} had the planning role ${planned}. Authorize it anew, or use a new worker.`);
    }
  }

  const last = holders.at(-1);
  const isMissing = !last || gaveUp(last.history);
  if (isMissing && roles.includes(role)) report("role-missing", `No worker completed the ${role} role.`);
  if (role === "audit" && audit === "insufficient") {
    if (auditBlocks(evidence.mode, evidence.auditCanBlock))
      report("audit-insufficient", "The audit found the work insufficient. Mend it, then audit it again.");
  } else if (role === "audit" && audit !== "sufficient" && !isMissing) {
    report("audit-undecided", "The audit gave no verdict.");
  }
  return problems;
}

export function auditBlocks(mode: SeparationEvidence["mode"], auditCanBlock = true): boolean {
  return auditCanBlock || mode === "strict";
}

/** The worker ended without a result, and was released. */
function gaveUp(history: readonly WorkerStatus[]): boolean {
  return /^requested,(failed|started,(failed|blocked)),closed$/.test(history.join());
}

function whyNotDegraded(mode: SeparationEvidence["mode"], record: DegradedRecord): string | undefined {
  if (mode !== "recommended") return `Separation is ${mode}, which has no degraded mode.`;
  const blank = (["confirmedBy", "cause", "validationOwner", "effect"] as const).filter((key) => isBlank(record[key]));
  if (blank.length > 0) return `The degraded record lacks ${blank.join(", ")}.`;
  if (!unavailableReasons.includes(record.reason)) {
    return `"${record.reason}" is no reason to go without an audit. Expected one of ${unavailableReasons.join(", ")}.`;
  }
  return String(record.missingRoles) === "audit"
    ? undefined
    : 'The missingRoles of a degraded record must be ["audit"].';
}

function isBlank(text: string | undefined): boolean {
  return !text?.trim();
}
