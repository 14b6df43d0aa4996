import { z } from "zod";
import { isSameDocument } from "../../base/document-essence.ts";
import { bullets, codeBlock, paragraphs, section } from "../../base/markdown.ts";
import { Words } from "../../base/schemas.ts";
import { effect, type Job } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import type { Change } from "../../kernel/records.ts";
import { message } from "../../messages/message.ts";
import { gate } from "../../session/gate.ts";
import { notify } from "../../session/notice.ts";
import { option, textOption } from "../../session/option.ts";
import { isUnavailable, runWorker } from "../../workers/run-worker.ts";
import { blockedPatterns } from "./check-design.ts";
import {
  type DesignRecord,
  designDigest,
  designRecord,
  errorsIn,
  Issue,
  needPart,
  updateDesign,
  type Waiver,
} from "./design-record.ts";
import { renderDesign, textDigest } from "./render-design.ts";
import { reviewTrend } from "./review-trend.ts";
import { storeDraft, writeDesign } from "./write-design.ts";

const Reply = z.object({ summary: z.string().optional(), issues: z.array(Issue.extend({ detail: Words })) });

const State = z.discriminatedUnion("at", [
  z.object({ at: z.enum(["review", "retry", "decide"]) }),
  z.object({ at: z.literal("outage"), error: z.string(), isAbsent: z.boolean().optional() }),
  z.object({ at: z.literal("fix"), direction: z.string().optional() }),
]);
const Result = z.enum(["cleared", "cancelled"]);
type Result = z.infer<typeof Result>;

/** The most reviews of one design, the first included. */
export const reviewBudget = (auto: boolean | undefined): number => (auto ? 3 : 5);

const reviewLoop = definePhase({
  name: "design-review",
  state: State,
  result: Result,
  next(state, { go, done, session }) {
    const { goal, records, settings, options } = session;
    const record = designRecord(records);
    const { path, document } = needPart(record, "draft");
    const { reviews } = record;
    const budget = reviewBudget(options.yes);
    const open = reviews.at(-1)?.issues ?? [];

    switch (state.at) {
      case "review":
      case "retry": {
        const assignment = { role: "review", brief: () => reviewBrief(goal, record), output: Reply };
        // Without a host of its own for reviews, a missing host stops the run as it would for any role.
        return runWorker(assignment, { optional: settings.roles.review?.host !== undefined }).map((outcome) => {
          if ("error" in outcome) {
            const isAbsent = isUnavailable(outcome.error);
            if (state.at === "review" && !isAbsent) return go({ at: "retry" });
            return go({
              at: "outage",
              isAbsent,
              error: `${outcome.error.code}: ${outcome.error.message.slice(0, 500)}`,
            });
          }
          const { worker, reply } = outcome;
          const issues = [...reply.issues, ...blockedPatterns(document, goal)];
          const review = { digest: designDigest(record), worker, summary: reply.summary ?? "", issues };
          const all = [...reviews, review];
          const [kept, errors] = [updateDesign({ reviews: all }), errorsIn(review)];
          if (errors === 0) {
            return done(
              "cleared",
              kept,
              clear(record, []),
              notify(message("design-review-passed", { review: all.length })),
            );
          }
          const failed = { review: all.length, budget, errors, trend: reviewTrend(all.map(errorsIn)) };
          return go({ at: "decide" }, kept, notify(message("design-review-failed", failed)));
        });
      }

      case "outage":
        return gate({
          kind: "reviewer",
          text: message("reviewer-question", { error: state.error }),
          options: [
            option("reviewer", "retry", "go"),
            option("reviewer", "waive", "go"),
            option("reviewer", "cancel", "stop"),
          ],
        }).map(({ value, by }) => {
          if (value !== "waive") return value === "retry" ? go({ at: "review" }) : done("cancelled");
          // No review has confirmed that the last one's issues were fixed.
          const known =
            reviews.length > 0 ? open : [...(record.clearance?.open ?? []), ...blockedPatterns(document, goal)];
          return done(
            "cleared",
            clear(record, known, { reason: "unavailable", by, error: state.isAbsent ? undefined : state.error }),
          );
        });

      case "decide":
        if (reviews.length >= budget) {
          const waived = clear(record, open, { reason: "budget", by: { policy: "review-budget" } });
          return done("cleared", waived, notify(message("design-review-waived", { reviews: reviews.length, path })));
        }
        return gate({
          kind: "review",
          text: message("review-question", { path }),
          body: message("design-issues", { issues: open }),
          options: [
            option("review", "fix", "go"),
            textOption("review", "direct"),
            option("review", "skip", "go"),
            option("review", "cancel", "stop"),
          ],
          subject: reviews.at(-1),
          yes: "fix",
        }).map(({ value, text, by }) => {
          if (value === "skip") return done("cleared", clear(record, open, { reason: "skipped", by }));
          return value === "cancel" ? done("cancelled") : go({ at: "fix", direction: text });
        });

      case "fix":
        return writeDesign(session, state.direction).map((fixed) =>
          go({ at: "review" }, storeDraft(session, path, fixed)),
        );
    }
  },
});

/** Reviews and fixes the design until it passes or its review is waived. */
export function reviewDesign(): Job<Result> {
  return reviewLoop({ at: "review" });
}

const editCheck = definePhase({
  name: "design-edit",
  state: z.object({ edit: z.string().optional() }),
  result: Result,
  next({ edit }, { go, done, session }) {
    const record = designRecord(session.records);
    const { path } = needPart(record, "draft");
    if (!edit) {
      return effect("look", () => ({ paths: [path] })).map(([text]) => {
        // A file that is missing, or holds an earlier draft, is about to be written.
        const found = typeof text === "string" ? textDigest(text) : undefined;
        const { goal, plan, settings } = session;
        const isFormatted = () =>
          isSameDocument(path, `${text}`, renderDesign(goal, record, plan && { plan, settings }));
        return !found || record.texts.includes(found) || isFormatted() ? done("cleared") : go({ edit: found });
      });
    }
    return gate({
      kind: "unreviewed",
      text: message("unreviewed-question", { path }),
      options: [
        option("unreviewed", "waive", "go"),
        option("unreviewed", "retry", "change"),
        option("unreviewed", "cancel", "stop"),
      ],
      subject: edit,
    }).map(({ value, by }) => {
      if (value !== "waive") return value === "retry" ? go({}) : done("cancelled");
      const waived = clear(record, needPart(record, "clearance").open, { reason: "edited", by });
      return go({}, waived, updateDesign({ texts: [...record.texts, edit] }));
    });
  },
});

/** Workers read the file, so an edit of it that nobody reviewed needs a person's waiver. */
export function checkForEdits(): Job<Result> {
  return editCheck({});
}

function clear(record: DesignRecord, open: Issue[], waiver?: Waiver): Change {
  return updateDesign({ clearance: { digest: designDigest(record), open, waiver } });
}

function reviewBrief(goal: string, record: DesignRecord): string {
  return paragraphs(
    "Review the design below, which someone else wrote. Workers will build it from this text, and can ask nobody. Check it against the project's code, and change nothing. A copy in docs/plans may be out of date.",
    section("Goal", goal),
    section(
      "What the person has asked for since, which adds to the goal and overrules it",
      bullets(record.requests ?? []),
    ),
    section("The design", codeBlock(renderDesign(goal, record), "markdown")),
    section(
      "What to report in `issues`",
      bullets([
        "`context_sufficiency`: a missing contract (a type, a new file, a signature or a behaviour), a decision left to a worker, or an orientation that does not tell a newcomer what the project is. A missing implementation detail is no issue.",
        "`goal_alignment`: a break in the chain from the problem to the approach, the files and the criteria, such as a part of the goal that nothing builds or verifies, a claim that the code contradicts, or work that the goal does not need.",
        "`blocked_pattern`: a placeholder or a hedge, except in what is out of scope. Code already finds TODO, TBD, FIXME, maybe, probably, should work and empty sections, so leave those out.",
        "`severity` is `error` only if the work would go wrong without a fix, and `warning` otherwise or in doubt. In `detail`, name the section and what must change.",
        "A sound design has no issues. Tasks are planned later, so their absence is none. Code computes the verdict.",
      ]),
    ),
  );
}
