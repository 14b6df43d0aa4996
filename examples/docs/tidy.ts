import { approvePlan, definePhase, definePlan, executePlan, markdown, proposePlan, requireReply } from "plangate/core";
import { z } from "zod";

const Chores = z.object({ chores: z.array(z.string()) });

const tidy = definePhase({
  name: "tidy",
  state: z.object({ at: z.enum(["find", "approve", "execute"]), feedback: z.string().optional() }),
  result: z.enum(["completed", "cancelled"]),
  next({ at, feedback }, { go, done, session }) {
    if (at === "find") {
      const revision = feedback && `Change this plan as asked: ${feedback}\n${JSON.stringify(session.plan)}`;
      const brief = () => markdown.paragraphs("List dead code to remove.", revision);
      return requireReply({ role: "explore", brief, output: Chores }).map(({ chores }) => {
        if (chores.length === 0) return done("completed");
        const tasks = chores.map((title, id) => ({ id: `chore-${id}`, title, verify: "npm test" }));
        return go({ at: "approve" }, proposePlan(session, definePlan({ goal: session.goal, tasks })));
      });
    }
    if (at === "approve") {
      return approvePlan().map(({ value, text }) => {
        if (value === "cancel") return done("cancelled");
        return go(value === "adjust" ? { at: "find", feedback: text } : { at: "execute" });
      });
    }
    return executePlan().map((ending) => (ending === "unapproved" ? go({ at: "approve" }) : done(ending)));
  },
});

export const workflow = { name: "tidy", version: 1, start: () => tidy({ at: "find" }) };
