import { z } from "zod";
import { digest } from "../digest.ts";
import { Job } from "../kernel/job.ts";
import { definePhase } from "../kernel/phase.ts";
import type { Ending } from "../kernel/workflow.ts";
import type { ReplanRequest } from "../replan/replan.ts";
import { replan } from "../replan/replan-phase.ts";
import { type Change, need, type Request } from "../session/records.ts";
import type { Session } from "../session/session.ts";
import { verifyPlan } from "../verification/verify-plan.ts";
import { generatePlan } from "./tasks/generate-plan.ts";

const State = z.object({ at: z.enum(["replan", "verification", "generation"]), request: z.string() });

function stateFor(request: Request): z.infer<typeof State> {
  return {
    at: ({ replan: "replan", verify: "verification", generate: "generation" } as const)[request.type],
    request: digest(request),
  };
}

const handle = definePhase({
  name: "request",
  state: State,
  result: z.null(),
  next(state, { go, done, session }) {
    const request = need(session.records, "request") as Request;
    // A newer request replaces the one in hand.
    if (digest(request) !== state.request) return go(stateFor(request));
    if (state.at === "verification") return verifyPlan().map(() => done(null));
    if (request.type !== "replan") return generatePlan({}).map(() => done(null));
    return replan(request).map((ending) => (ending === "applied" ? go({ ...state, at: "verification" }) : done(null)));
  },
});

/**
 * Lets a person's request interrupt a workflow. Whatever `main` was doing is aborted, and it starts again afterwards,
 * so it must find its place from the session's records. A workflow that replans in its own way gives `takeReplan`, to
 * store the request where `main` will find it.
 */
export function withRequests(
  { records }: Session,
  main: () => Job<Ending>,
  takeReplan?: (request: ReplanRequest) => Change,
): Job<Ending> {
  return new Job<Ending>((node, pass) => {
    const request = records.get("request");
    if (!request) return main().advance(node, pass);
    if (takeReplan && request.type === "replan") takeReplan(request)(pass.draft);
    else {
      const progress = handle(stateFor(request)).advance(node, pass);
      if ("node" in progress) return progress;
    }
    pass.draft.put("request", null);
    return main().advance(undefined, pass);
  });
}
