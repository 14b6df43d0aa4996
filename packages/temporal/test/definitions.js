// A user's own workflow and rule, built from the umbrella package's copy of core.
import { sessionWorkflow } from "@plangate/temporal/workflow";
import { approvePlan, definePhase, definePlan, executePlan, proposePlan } from "plangate/core";
import { z } from "zod";

const chore = definePhase({
  name: "chore",
  state: z.object({ at: z.enum(["propose", "approve", "execute"]) }),
  result: z.enum(["completed", "cancelled"]),
  next({ at }, { go, done, session }) {
    if (at === "propose") {
      const tasks = [{ id: "chore", title: session.goal, writes: ["src/chore.js"] }];
      return go({ at: "approve" }, proposePlan(session, definePlan({ goal: session.goal, tasks })));
    }
    if (at === "approve") {
      return approvePlan().map(({ value }) => (value === "approve" ? go({ at: "execute" }) : done("cancelled")));
    }
    return executePlan().map((ending) => (ending === "unapproved" ? go({ at: "approve" }) : done(ending)));
  },
});

const noChores = ({ tasks }) =>
  tasks.some(({ id }) => id === "chore") ? [{ code: "chore", severity: "low", message: "A chore.", tasks: [] }] : [];

export const plangateSession = sessionWorkflow({
  workflows: [{ name: "chore", version: 1, start: () => chore({ at: "propose" }) }],
  rules: [noChores],
});
