import { z } from "zod";
import { bullets, paragraphs, section } from "../base/markdown.ts";
import { listOf, Strings } from "../base/schemas.ts";
import { sessionFolder } from "../base/session-id.ts";
import { describeBrainstorm } from "../execution/briefs/artifacts.ts";
import type { Job } from "../kernel/job.ts";
import { type Change, defineTable } from "../kernel/records.ts";
import type { Session } from "../kernel/session.ts";
import { requireReply } from "../workers/ask-worker.ts";
import { ProposedDesign, ProposedTask, taskGuide } from "./proposal.ts";

const Place = z.preprocess(
  (value) => (typeof value === "string" ? { path: value } : value),
  z.object({ path: z.string(), note: z.string().optional(), module: z.string().optional() }),
);

/** The keys are those of `context-package.json`. */
export const ContextPackage = z.object({
  critical_files: listOf(Place),
  patterns: Strings,
  dependencies: Strings,
  integration_points: listOf(Place),
  constraints: Strings,
  conflict_risk: z.enum(["none", "low", "medium", "high"]),
  conflict_areas: Strings,
});
export type ContextPackage = z.infer<typeof ContextPackage>;

export const contextTable = defineTable("context", ContextPackage);
/** The paths of the brainstorm's files, from the session's folder. */
export const brainstormTable = defineTable("brainstorm", z.array(z.string()));
/** What another tool had written in the session's folder: its session file, and its planning notes. */
export const inheritedTable = defineTable(
  "inherited",
  z.object({ session: z.record(z.string(), z.unknown()), notes: z.string() }),
);
/** The survey of the project's tests, in test-first planning. */
export const testContextTable = defineTable("testContext", z.record(z.string(), z.unknown()));

/** Takes over what another tool had gathered for a session. */
export function inherit(found: {
  inherited?: z.infer<typeof inheritedTable.schema>;
  context?: ContextPackage;
}): Change {
  return (draft) => {
    if (found.inherited) draft.put(inheritedTable, found.inherited);
    if (found.context) draft.put(contextTable, found.context);
  };
}

/** What only a plan of several tasks needs is left out. */
const OnlyTask = ProposedTask.omit({
  id: true,
  steps: true,
  dependsOn: true,
  parent: true,
  breaksChecks: true,
  focusPaths: true,
  techStack: true,
});
const Survey = ContextPackage.extend({ task: OnlyTask.optional(), decisions: ProposedDesign.shape.decisions });
export type Survey = z.infer<typeof Survey>;

/** With `mayPlan`, the survey of a job that is one task hands that in, which spares a planner. */
export function gatherContext({ id, goal, records }: Session, mayPlan: boolean): Job<Survey> {
  const brief = () =>
    paragraphs(
      `Survey this project for the goal below. Change nothing${mayPlan ? "" : ", and plan nothing"}. Be brief, and report only what you have seen.`,
      section("Goal", goal),
      describeBrainstorm(sessionFolder(id), records.get(brainstormTable) ?? []),
      section(
        "What to report",
        bullets([
          "`critical_files`: existing files that the work must change or understand, relative to the project, each with a note on why.",
          "`patterns`: conventions to follow, similar code, where tests live, and the exact commands that run all tests and one test file.",
          "`dependencies`: the libraries and tools that bear on the goal.",
          "`integration_points`: where the new work meets the old. Name a `module` only if the project has separate packages or services.",
          "`constraints`: what must not break or change.",
          "`conflict_risk`: `none` with no related code; `low` when under 5 existing files change; `medium` for 5 to 15, or a change to an existing API or the architecture; `high` above 15, or for a breaking or data-model change. The highest that applies wins.",
          "`conflict_areas`: where the goal would break something that it does not ask to change, so that a person must decide. A change that the goal asks for is no conflict. Usually `[]`.",
        ]),
      ),
      mayPlan &&
        section(
          "If it is a small job",
          paragraphs(
            "If the goal is one clear change to a few files, with no conflict, give its `task` and your `decisions`, and no planner is needed. Otherwise leave both out. A person approves the task, and fresh workers who see only it and the goal carry it out.",
            bullets(taskGuide),
          ),
        ),
    );
  return requireReply<Survey>({ role: "context", brief, output: mayPlan ? Survey : ContextPackage });
}

/** Whether a person has something to decide before planning. A survey that is silent on the areas may have. */
export function mayConflict({ conflict_risk: risk, conflict_areas: areas }: ContextPackage): boolean {
  return (risk === "medium" || risk === "high") && areas?.length !== 0;
}

const TestContext = z.object({
  framework: z.string().optional(),
  commands: Strings,
  conventions: Strings,
  existing_tests: listOf(z.object({ path: z.string(), note: z.string().optional() })),
  gaps: Strings,
});

export function gatherTestContext({ goal }: Session): Job<z.infer<typeof TestContext>> {
  const brief = () =>
    paragraphs(
      "Survey this project's tests for a planner who will plan the goal below test-first. Change nothing, and plan nothing. Be brief, and report only what you have seen.",
      section("Goal", goal),
      section(
        "What to report",
        bullets([
          "`framework`, and the exact `commands` that run all tests and one test file.",
          "`conventions`: where tests live, how they are named, and the fixtures and helpers that they share.",
          "`existing_tests`: the files that cover code which the goal touches, each with a note on what it covers.",
          "`gaps`: behaviour that the goal touches and no test covers.",
        ]),
      ),
    );
  return requireReply({ role: "context", brief, output: TestContext });
}
