import { z } from "zod";
import { executionRoles } from "../../evidence/separation.ts";
import type { Job } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import type { Reader } from "../../kernel/records.ts";
import { type Change, need } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { runTable } from "../../kernel/tables.ts";
import { message } from "../../messages/message.ts";
import type { Decider } from "../../ports/gate-state.ts";
import { chooseSettings } from "../../session/choose-settings.ts";
import { gate } from "../../session/gate.ts";
import { option } from "../../session/option.ts";
import type { Settings } from "../../settings/settings.ts";
import { configurationInUse, configurationNote } from "./configuration.ts";
import { milestonesRecord, pipelineAtStart, updateMilestones } from "./milestones-record.ts";

const entryPoints = ["/hw:start", "/hw:resume"];

/** Whether execution may start its workers. Only a person can allow that, in this session or an earlier one. */
export function mayDelegate({ records, settings }: Session): boolean {
  const { subagents } = settings.milestones;
  const { authorization, backends = {} } = need(records, runTable).needs ?? {};
  // A backend is offered by a host that has no such gate, and is a person's choice already.
  const isChosen = Object.hasOwn(backends, milestonesRecord(records).backend ?? "");
  if (subagents && (!authorization || isChosen)) return true;
  const given =
    milestonesRecord(records).authorization ?? (subagents ? pipelineAtStart(records)?.authorization : undefined);
  if (given?.status === "downgraded_off") return given.confirmed_by_user === true && settings.separation === "off";
  const covers = (names: readonly string[]) => names.every((name) => given?.scope.includes(name));
  return given?.status === "authorized" && (covers(entryPoints) || covers(executionRoles));
}

const intents = { recommended: "go", strict: "go", blocked: "stop", off: "change" } as const;

/** Gives the change that records the person's answer. No policy gives one. */
export function askAuthorization({ records, settings: { separation } }: Session): Job<Change> {
  // The separation in use comes first, and one that the person has just chosen is not asked for again.
  const modes = separation === "strict" ? (["strict", "recommended"] as const) : (["recommended", "strict"] as const);
  const offered = isAnswered(records) && separation !== "off" ? modes.slice(0, 1) : modes;
  return gate({
    kind: "authorization",
    text: message("authorization-question"),
    body: message("authorization"),
    options: [...offered, "blocked" as const, "off" as const].map((id) => option("authorization", id, intents[id])),
  }).map(({ value, by }) => authorize(value, by));
}

function isAnswered(records: Reader): boolean {
  return records.get(configurationNote)?.asked?.includes("worker_separation") === true;
}

function authorize(value: keyof typeof intents, by?: Decider): Change {
  return (draft) => {
    const common = { granted_by: by && "person" in by ? by.person : undefined, downgrade_requires_confirmation: true };
    const outcome = value === "blocked" || value === "off" ? refusals[value] : grant;
    // The file is merged into, so the reason for an earlier refusal has to be cleared.
    const earlier = milestonesRecord(draft).authorization ?? pipelineAtStart(draft)?.authorization;
    const cleared = earlier?.status === "downgraded_off" ? { reason: null } : {};
    updateMilestones({ authorization: { ...cleared, ...outcome, ...common } })(draft);
    if (value !== "blocked") chooseSeparation(value, by)(draft);
  };
}

const grant = {
  status: "authorized",
  scope: [...entryPoints, ...executionRoles],
  fallback_when_declined: "block_start_resume",
  confirmed_by_user: true,
};
const refusals = {
  blocked: {
    status: "blocked_until_authorized",
    scope: [],
    fallback_when_declined: "block_start_resume",
    confirmed_by_user: false,
  },
  off: {
    status: "downgraded_off",
    scope: [],
    fallback_when_declined: "fastest_single_agent_off",
    confirmed_by_user: true,
    reason: "The person declined separate workers, and chose a single one.",
  },
};

/** What a policy takes is only the default, and is not saved as anyone's choice. */
function chooseSeparation(separation: Settings["separation"], by?: Decider): Change {
  return (draft) => {
    if (by && "policy" in by) return;
    chooseSettings({ separation })(draft);
    updateMilestones({ separation })(draft);
  };
}

const staffing = definePhase({
  name: "staffing",
  state: z.object({ at: z.enum(["authorization", "backend", "separation"]) }),
  result: z.null(),
  next({ at }, { go, done, session }) {
    const { records, settings } = session;
    const { needs } = need(records, runTable);
    const backends = new Map(Object.entries(needs?.backends ?? {}));

    switch (at) {
      case "authorization":
        if (mayDelegate(session)) return go({ at: "backend" });
        // A person who has just chosen a single worker has given this answer already.
        if (isAnswered(records) && need(records, configurationNote).decisions.worker_separation.value === "off")
          return done(null, authorize("off"));
        return askAuthorization(session).map((answer) => done(null, answer));

      case "backend": {
        const [own, other] = backends.keys();
        const take = (backend: string): Change[] => {
          const roles = executionRoles.map((role) => [role, { host: backends.get(backend) }]);
          return [
            updateMilestones({ backend }),
            ...(backend === own ? [] : [chooseSettings({ roles: Object.fromEntries(roles) })]),
          ];
        };
        const saved = pipelineAtStart(records)?.backend ?? "";
        if (!other || executionRoles.some((role) => settings.roles[role]?.host)) return go({ at: "separation" });
        if (backends.has(saved)) return go({ at: "separation" }, ...take(saved));
        return gate({
          kind: "backend",
          text: message("backend-question"),
          options: [...backends].map(([id, host]) => ({
            id,
            label: message("backend-option", { host }),
            intent: "go" as const,
          })),
          yes: own,
        }).map(({ value, by }) => go({ at: "separation" }, ...("person" in by ? take(value) : [])));
      }

      case "separation": {
        if (configurationInUse(records)?.decisions.worker_separation.source !== "built_in_default") return done(null);
        const modes =
          backends.size > 0 ? (["recommended", "strict"] as const) : (["recommended", "strict", "off"] as const);
        return gate({
          kind: "separation",
          text: message("separation-question"),
          options: modes.map((mode) => option("separation", mode, "go")),
          yes: "recommended",
        }).map(({ value, by }) => {
          const [backend = "native", other] = backends.keys();
          const isOnly = "person" in by && !other && !needs?.authorization && !pipelineAtStart(records)?.backend;
          return done(null, chooseSeparation(value, by), ...(isOnly ? [updateMilestones({ backend })] : []));
        });
      }
    }
  },
});

/** Asks what the run's hosts need to know about workers, and for the separation if nothing declares it. */
export function settleWorkers(): Job<null> {
  return staffing({ at: "authorization" });
}
