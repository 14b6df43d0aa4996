import { z } from "zod";
import { bullets, paragraphs, section } from "../base/markdown.ts";
import { listOf, Strings } from "../base/schemas.ts";
import { sessionFolder } from "../base/session-id.ts";
import { describeBrainstorm } from "../execution/briefs/artifacts.ts";
import type { Job } from "../kernel/job.ts";
import { type Change, defineTable } from "../kernel/records.ts";
import type { Session } from "../kernel/session.ts";
import { requireReply } from "../workers/ask-worker.ts";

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

export function gatherContext({ id, goal, records }: Session): Job<ContextPackage> {
  const brief = () =>
    paragraphs(
      "Survey this project for a planner who will plan the goal below. Change nothing, and plan nothing. Be brief, and report only what you have seen.",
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
          "`conflict_areas`: where the goal clashes with what exists, if anywhere.",
        ]),
      ),
    );
  return requireReply({ role: "context", brief, output: ContextPackage });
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
