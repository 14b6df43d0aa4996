// A workflow of your own: plan, verify, approve and execute, then review the whole branch and plan for what is found.
import {
  approvePlan,
  askPlanner,
  defineNotes,
  definePhase,
  diffBranch,
  executePlan,
  gate,
  markdown,
  proposePlan,
  replan,
  requireReply,
  runOnBranch,
  runVerification,
  tasksOf,
  type Workflow,
} from "plangate/core";
import { z } from "zod";

const { bullets, codeBlock, paragraphs, section } = markdown;
const Review = z.object({ problems: z.array(z.string()) });
const notes = defineNotes("reviewed", Review, { problems: [] });

const review = definePhase({
  name: "review",
  state: z.object({ patch: z.string().optional(), leftovers: z.string().optional() }),
  result: Review,
  next({ patch, leftovers }, { go, done, session }) {
    if (patch === undefined) return diffBranch().map(({ patch }) => go({ patch }));
    if (leftovers === undefined)
      return runOnBranch("git grep -nE 'TODO|FIXME'").map(({ tail }) => go({ patch, leftovers: tail }));
    const brief = () =>
      paragraphs(
        "Your folder holds the finished work. Review it as a whole, and list only the problems that should stop a merge.",
        section("Goal", session.goal),
        section("Tasks", bullets(tasksOf(session).map(({ title, status, proof }) => `${title}: ${proof ?? status}`))),
        section("What the last review found", bullets(notes.read(session).problems)),
        section("Reminders in the project", leftovers && codeBlock(leftovers)),
        section("The change", codeBlock(patch, "diff")),
      );
    return requireReply({ role: "final-review", brief, output: Review }).map((found) =>
      done(found, notes.update(found)),
    );
  },
});

const reviewed = definePhase({
  name: "reviewed",
  state: z.object({
    at: z.enum(["plan", "verify", "approve", "replan", "execute", "review", "decide"]),
    feedback: z.string().optional(),
  }),
  result: z.enum(["completed", "cancelled"]),
  next({ at, feedback = "" }, { go, done, session }) {
    // A person may open a task again at any time, as `tell` does.
    const isOpen = tasksOf(session).some(({ status }) => status === "pending");
    if (isOpen && (at === "review" || at === "decide")) return go({ at: "execute" });

    switch (at) {
      case "plan":
        return askPlanner(session).map(({ plan, design }) =>
          go({ at: "verify" }, proposePlan(session, plan, { design })),
        );
      case "verify":
        return runVerification().map(() => go({ at: "approve" }));
      case "approve":
        return approvePlan().map(({ value, text }) => {
          if (value === "cancel") return done("cancelled");
          return go(value === "adjust" ? { at: "replan", feedback: text } : { at: "execute" });
        });
      case "replan":
        return replan({ text: feedback }).map((ending) => go({ at: ending === "applied" ? "verify" : "execute" }));
      case "execute":
        return executePlan().map((ending) => {
          if (ending === "cancelled") return done("cancelled");
          return go({ at: ending === "unapproved" ? "approve" : "review" });
        });
      case "review":
        return review({}).map(({ problems }) => (problems.length > 0 ? go({ at: "decide" }) : done("completed")));
      case "decide": {
        const { problems } = notes.read(session);
        const body = bullets(problems.map(markdown.text));
        return gate({ kind: "problems", text: "Fix what the review found?", body, options: ["fix", "accept"] }).map(
          ({ value }) => (value === "fix" ? go({ at: "replan", feedback: bullets(problems) }) : done("completed")),
        );
      }
    }
  },
});

export const workflow: Workflow = {
  name: "reviewed",
  version: 1,
  restartable: true,
  start: (session) => reviewed({ at: session.plan ? "execute" : "plan" }),
};
