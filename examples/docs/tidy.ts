import { approvePlan, askWorker, definePhase, definePlan, executePlan, proposePlan } from "plangate/core";
import { z } from "zod";

const Chores = z.object({ chores: z.array(z.string()) });

const tidy = definePhase({
  name: "tidy",
  state: z.object({ at: z.enum(["find", "approve", "execute"]) }),
  result: z.enum(["completed", "cancelled", "failed"]),
  next({ at }, { go, done, session }) {
    if (at === "find") {
      return askWorker({ role: "explore", brief: () => "List dead code to remove.", output: Chores }).map((reply) => {
        if (!reply) return done("failed");
        const tasks = reply.chores.map((title, id) => ({ id: `chore-${id}`, title, verify: "npm test" }));
        return go({ at: "approve" }, proposePlan(session, definePlan({ goal: session.goal, tasks })));
      });
    }
    if (at === "approve") {
      return approvePlan().map(({ value }) => (value === "approve" ? go({ at: "execute" }) : done("cancelled")));
    }
    return executePlan().map((ending) => (ending === "unapproved" ? go({ at: "approve" }) : done(ending)));
  },
});

export const workflow = { name: "tidy", version: 1, start: () => tidy({ at: "find" }) };
