import { z } from "zod";
import type { DegradedRecord } from "../evidence/separation.ts";
import { type Job, stop } from "../kernel/job.ts";
import { definePhase } from "../kernel/phase.ts";
import type { Change } from "../kernel/records.ts";
import type { Session } from "../kernel/session.ts";
import { cancelTable } from "../kernel/tables.ts";
import { message } from "../messages/message.ts";
import type { Task } from "../plan/plan.ts";
import type { Decider } from "../ports/gate-state.ts";
import { gate } from "../session/gate.ts";
import { baselineTable, commandDigest, rolesOf, sessionLeaves } from "../session/leaves.ts";
import { notify } from "../session/notice.ts";
import { option } from "../session/option.ts";
import { addEvidence, failAttempt, recordOf, type TaskRequest, updateTask } from "../session/task-record.ts";
import { separationProblems } from "./attempt/turn.ts";
import { completeTask } from "./complete-task.ts";

const State = z.object({ at: z.enum(["ask", "switch"]) });
const Nothing = z.null();

/** Asks a person what a task needs to know. `yes` answers none of these: each could let weaker evidence through. */
export function settleRequest(task: Task, request: TaskRequest): Job<null> {
  const subject = [task.id, request];
  const release = updateTask(task, { request: undefined });

  return definePhase({
    name: "task-request",
    state: State,
    result: Nothing,
    next({ at }, { go, done, session }) {
      const record = recordOf(session.records, task);
      if (at === "switch") return stop("waiting", message("switch-host")).map(() => done(null, release));

      switch (request.kind) {
        case "baseline": {
          const { command, tail } = request;
          const text = message("baseline-question", { command: command.run });
          const options = [
            option("baseline", "require", "go"),
            option("baseline", "ignore", "go"),
            option("baseline", "retry", "change"),
          ];
          return gate({ kind: "baseline", text, body: message("output", { tail }), options, subject }).map(
            ({ value, by }) => {
              const told = "policy" in by ? [notify(message("baseline-required", { command: command.run }))] : [];
              return done(null, settleBaseline(commandDigest(command), value), ...told);
            },
          );
        }

        case "scope": {
          const { paths, configures, reason } = request;
          const text = message("scope-question", { task: task.id, paths });
          const options = [option("scope", "allow", "go"), option("scope", "refuse", "change")];
          return gate({
            kind: "scope",
            text,
            body: message("scope-reason", { reason, configures }),
            options,
            subject,
          }).map(({ value }) => {
            const widened = [...new Set([...(record.widened ?? []), ...paths])];
            const declared = [...(record.declared ?? []), ...configures];
            if (value === "allow") return done(null, release, updateTask(task, { widened, declared }));
            const refuse = failAttempt(task, message("scope-refused", { paths }), record.resume);
            return done(null, updateTask(task, { status: "active", request: undefined }), refuse);
          });
        }

        case "refactor":
        case "unchanged": {
          const { kind, reason } = request;
          const text = message(`${kind}-question`, { task: task.id });
          const options = [option(kind, "accept", "go"), option(kind, "refuse", "change")];
          return gate({ kind, text, body: message("scope-reason", { reason, configures: [] }), options, subject }).map(
            ({ value }) => {
              const { resume } = record;
              const resumed = updateTask(task, { status: "active", request: undefined });
              if (value === "refuse" && kind === "refactor")
                return done(null, resumed, failAttempt(task, message("never-failed")));
              if (value === "refuse" || !resume)
                return done(null, resumed, failAttempt(task, message("nothing-changed"), resume));
              if (kind === "refactor")
                return done(null, release, updateTask(task, { approach: "refactor", reason: undefined }));
              return done(
                null,
                resumed,
                completeTask(task, { ...resume, files: [], flags: [...resume.flags, "unchanged"] }),
              );
            },
          );
        }

        case "degraded": {
          const { cause } = request;
          const options = [
            option("degraded", "backfill_missing_roles", "go"),
            option("degraded", "switch_provider_and_retry", "stop"),
            option("degraded", "continue_degraded", "go"),
            option("degraded", "cancel_execution", "stop"),
          ];
          const text = message("degraded-question", { task: task.id });
          return gate({ kind: "degraded", text, body: message("output", { tail: cause }), options, subject }).map(
            ({ value, by }) => {
              if (value === "switch_provider_and_retry") return go({ at: "switch" });
              if (value === "backfill_missing_roles") return done(null, release);
              if (value === "continue_degraded")
                return done(null, release, skipAudit(session, task, cause, nameOf(by)));
              return done(null, release, (draft) => draft.put(cancelTable, { by: nameOf(by), at: draft.now }));
            },
          );
        }
      }
    },
  })({ at: "ask" });
}

/** One answer serves every task that waits on the same command. */
function settleBaseline(command: string, value: "require" | "ignore" | "retry"): Change {
  return (draft) => {
    if (value !== "retry") draft.put(baselineTable, value, command);
    for (const task of sessionLeaves(draft).values()) {
      const { request } = recordOf(draft, task);
      if (request?.kind === "baseline" && commandDigest(request.command) === command)
        updateTask(task, { request: undefined })(draft);
    }
  };
}

function skipAudit(session: Session, task: Task, cause: string, person: string): Change {
  return (draft) => {
    const { resume } = recordOf(draft, task);
    const degraded: DegradedRecord = {
      confirmedBy: person,
      reason: "spawn_failed",
      missingRoles: ["audit"],
      cause,
      validationOwner: person,
      effect: "The task is accepted on its diff and its commands, with no audit.",
    };
    if (
      !resume ||
      separationProblems(session, rolesOf(task, session.settings), resume.contributors, degraded).length > 0
    )
      return;
    addEvidence(task.id, { kind: "degraded", ...degraded })(draft);
    updateTask(task, { resume: { ...resume, at: "land", flags: [...resume.flags, "degraded"] } })(draft);
  };
}

function nameOf(by: Decider): string {
  return "person" in by ? by.person : by.policy;
}
