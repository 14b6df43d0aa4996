import { z } from "zod";
import { digest } from "../base/digest.ts";
import { joinBeside, splitBeside } from "../kernel/group.ts";
import { Job, stop } from "../kernel/job.ts";
import { definePhase } from "../kernel/phase.ts";
import { need, type Reader } from "../kernel/records.ts";
import type { Session } from "../kernel/session.ts";
import { runTable } from "../kernel/tables.ts";
import { type Node, waitsOf } from "../kernel/tree.ts";
import type { Ending, Workflow } from "../kernel/workflow.ts";
import { message } from "../messages/message.ts";
import { questionTable } from "../session/gate.ts";
import { notify } from "../session/notice.ts";
import { type Request, requestsOf, requestTable, setRequests } from "../session/requests.ts";
import { isApproved } from "../session/revision.ts";
import { replanningTable } from "../session/steering.ts";
import { taskTable } from "../session/task-record.ts";
import { replan } from "./replan/replan-phase.ts";
import { runVerification } from "./verification/verify-plan.ts";

const State = z.object({ at: z.enum(["replan", "verification", "generation"]), request: z.string() });

function stateFor(request: Request): z.infer<typeof State> {
  return {
    at: ({ replan: "replan", verify: "verification", generate: "generation" } as const)[request.type],
    request: digest(request),
  };
}

/** Gives the reason why a replan was dropped, or else null. */
const handle = (workflow: Workflow) =>
  definePhase({
    name: "request",
    state: State,
    result: z.string().nullable(),
    next(state, { go, done, session }) {
      const request = need(session.records, requestTable) as Request;
      // A stored session may hold the state of a request that was replaced.
      if (digest(request) !== state.request) return go(stateFor(request));
      if (state.at === "verification") return runVerification().map(() => done(null));
      if (request.type !== "replan") return workflow.generate?.().map(() => done(null)) ?? done(null);
      return replan(request).map((ending) => {
        if (ending === "applied") return go({ ...state, at: "verification" });
        return done(ending === "cancelled" ? null : ending.dropped);
      });
    },
  });

/**
 * Lets a person's requests interrupt a workflow, one after another. While tasks are running, it goes on beside a
 * replan, paused. Otherwise it is aborted and starts again afterwards, so it must find its place from the records.
 */
export function withRequests(session: Session, workflow: Workflow): Job<Ending> {
  const { records } = session;
  const main = () => workflow.start(session);
  return new Job<Ending>((stored, pass) => {
    const { draft, event } = pass;
    const run = need(records, runTable).number;
    let [mainNode, side] = stored?.kind === "stop" ? [undefined, stored] : splitBeside(stored, "request");
    const isStopped = side?.kind === "stop" && side.run === run;
    const pause = (isOn: boolean) =>
      (draft.get(replanningTable) === run) !== isOn && draft.put(replanningTable, isOn ? run : null);
    if (!isStopped && !records.get(requestTable)) {
      pause(false);
      return main().advance(mainNode, pass);
    }

    const isExecuting = isApproved(records) && records.all(taskTable).some(({ status }) => status === "active");
    if (mainNode && isExecuting && event?.type !== "started") {
      pause(true);
      const progress = main().advance(mainNode, pass);
      mainNode = "node" in progress ? progress.node : undefined;
    } else {
      const adjustment = unfinishedAdjustment(records, mainNode);
      if (adjustment)
        setRequests([{ type: "replan", text: adjustment, scope: "comprehensive" }, ...requestsOf(records)])(draft);
      mainNode = undefined;
    }
    const together = (node: Node) => ({ node: joinBeside(mainNode, node, "request") });
    if (side && isStopped) return together(side);

    for (; ; side = undefined) {
      const [request, ...later] = requestsOf(records);
      if (!request) {
        pause(false);
        return main().advance(mainNode, { ...pass, event: undefined });
      }
      if (workflow.takeReplan && request.type === "replan") {
        // Such a workflow's proposal takes the plan's place, which would stop the workers.
        if (mainNode && waitsOf(mainNode, "effect").some(({ type }) => type !== "sleep")) {
          notify(message("replan-after-workers"))(draft);
          return { node: mainNode };
        }
        mainNode = undefined;
        workflow.takeReplan(request, session)(draft);
        setRequests(later)(draft);
        continue;
      }
      for (const each of later)
        if (each.type === "replan") notify(message("replan-queued", { text: each.text }))(draft);
      const progress = handle(workflow)(stateFor(request)).advance(side, pass);
      if ("node" in progress) return together(progress.node);
      setRequests(later)(draft);
      // The person wanted another plan, so this run neither approves the old one nor goes on with it.
      if (progress.value === null) continue;
      const stopped = stop("blocked", message("replan-dropped", { error: progress.value })).advance(undefined, pass);
      if ("node" in stopped) return together(stopped.node);
    }
  });
}

/** The words of an `adjust` at approval that no planner has answered yet, which aborting `main` would lose. */
function unfinishedAdjustment(records: Reader, main: Node | undefined): string | undefined {
  if (main?.kind !== "phase") return undefined;
  const answered = waitsOf(main, "question")
    .map(({ id }) => need(records, questionTable, id))
    .find(({ kind, decision }) => ["approval", "confirmation"].includes(kind) && decision?.value === "adjust");
  const { feedback } = Object(main.state);
  return answered?.decision?.text ?? (typeof feedback === "string" ? feedback : undefined);
}
