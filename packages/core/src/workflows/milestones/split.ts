import { z } from "zod";
import { messageOf } from "../../base/errors.ts";
import { bullets, codeBlock, paragraphs, section } from "../../base/markdown.ts";
import { Lines, Words } from "../../base/schemas.ts";
import { impossibleTasks } from "../../evidence/impossible-tasks.ts";
import { approachOf } from "../../evidence/scope.ts";
import { contractUnder, VerificationContract } from "../../execution/contract.ts";
import type { Session } from "../../kernel/session.ts";
import type { Task } from "../../plan/plan.ts";
import { criticalFindings } from "../../planning/planner.ts";
import { fieldGuide, ProposedTask } from "../../planning/proposal.ts";
import { beyondListScope, listLimit } from "../../planning/replan/list-scope.ts";
import type { Feature } from "../../queue/queue.ts";
import { whyBlocked } from "../../session/task-report.ts";
import type { Assignment } from "../../workers/run-worker.ts";
import { injectedContext } from "./discovery.ts";
import { isDone, milestoneOf } from "./milestone.ts";
import { milestonesRecord, pipelineAtStart } from "./milestones-record.ts";
import { presetFor } from "./presets.ts";
import { ProfileEvidence, profileGaps, profileRules, selectProfiles } from "./profiles.ts";
import { commandRule, idle, isSettled } from "./settle-contract.ts";
import { withSplit } from "./with-split.ts";

const ProposedMilestone = ProposedTask.pick({
  writes: true,
  configures: true,
  verify: true,
  focusPaths: true,
  commit: true,
}).extend({
  title: Words,
  objective: Words.describe("What works afterwards, with every name, signature and behaviour fixed"),
  requirements: z.array(Words).min(1).describe("Statements that can be checked"),
  boundaries: Lines.describe("What it must not disturb"),
  nonGoals: Lines.describe("What it leaves to later, or to nobody"),
  tests: Lines.describe("The cases that its tests cover, one to a line"),
  evidence: Lines.describe("What its runs will show"),
  humanQa: Lines.describe("What a person might try by hand"),
  outputs: Lines.describe("The paths of its artifacts"),
  untestable: z
    .boolean()
    .optional()
    .describe("True where no new test can fail first: a refactor, documents or configuration"),
  question: Words.optional().describe("In analysis: the one question that it answers"),
});

export const Split = z.object({
  architecture: Words.describe("The parts of the project that this concerns, how they fit, and what changes"),
  milestones: z.array(ProposedMilestone),
  verification: VerificationContract.optional().describe("Only where the brief asks for it"),
  profileEvidence: ProfileEvidence.default([]).describe("Only where the brief names a test profile"),
});
export type Split = z.infer<typeof Split>;

/** Has a planner split one feature into milestones. `tasks` are those of the whole plan so far. */
export function splitAssignment(
  session: Session,
  feature: Feature,
  tasks: Task[],
  feedback?: string,
): Assignment<Split> {
  const { goal, records, settings } = session;
  const preset = presetFor(feature.workflowKind ?? settings.milestones.workflowKind, settings);
  const isAnalysis = preset.name === "analysis";
  const isAlone = settings.separation === "off";
  const mayWrite = !isAnalysis || settings.milestones.analysisBoundaries === "auto";
  const profiles = selectProfiles(settings, feature.testProfiles ?? []);
  const isOwn = (task: Task) => milestoneOf(task).feature === feature.id;
  const earlier = VerificationContract.safeParse(tasks.findLast(isOwn)?.meta.contract).data;
  const known = earlier ?? VerificationContract.safeParse(feature.verification).data;
  const isOpen = !known || !(isAnalysis || isSettled(known));
  const finished = tasks.filter((task) => isOwn(task) && isDone(records, task));
  const replaced = tasks.filter((task) => isOwn(task) && !finished.includes(task));
  const scope = milestonesRecord(records).feedback?.scope ?? "comprehensive";

  function brief(): string {
    const { discovery } = milestonesRecord(records);
    const { title, summary, category, desiredEffect, analysisKind, acceptanceBoundary } = feature;
    const verification = known ? contractUnder(known, settings) : feature.verification;
    const wanted = { title, summary, category, desiredEffect, analysisKind, verification, acceptanceBoundary };
    const { stack, constraints, nonGoals, assumptions } = discovery ?? {};
    const json = (value: unknown) => codeBlock(JSON.stringify(value), "json");
    const listed = (some: Task[]) =>
      bullets(
        some.map((task) => `${task.id} ${task.title}: ${milestoneOf(task).objective} (${task.writes.join(", ")})`),
      );
    return paragraphs(
      "Split the feature below into milestones. Read the project as you need to, and change nothing.",
      section("The feature", json(wanted)),
      section("The whole goal", paragraphs(goal, json({ stack, constraints, nonGoals, assumptions }))),
      section("Context that the person supplied", injectedContext(records)),
      section("The architecture so far", pipelineAtStart(records)?.architecture),
      section(
        "Milestones of other features, which are not yours to plan",
        listed(tasks.filter((task) => !isOwn(task))),
      ),
      section("Its finished milestones, which stay", listed(finished)),
      section(
        "Its milestones that your reply replaces",
        replaced.length > 0 &&
          json(
            replaced.map(({ id, status, title, commit, acceptance, writes, verify, meta }) => ({
              title,
              commit,
              whyBlocked: whyBlocked(records, { id, status }),
              acceptance,
              writes,
              verify,
              ...(meta.milestone as object),
            })),
          ),
      ),
      section("What the person wants changed", feedback && `${feedback}\n\nKeep whatever this does not concern.`),
      listLimit(scope, replaced),
      section(
        "Rules",
        bullets([
          "Milestones run one after another. Each goes to fresh workers, who see only that milestone and a short report from the one before. A program enforces its `writes`, and runs its `verify` and then the project's own tests, linter and type check: whatever passed before a milestone must pass after it.",
          ...(isAnalysis
            ? [
                "Each milestone answers one question, by any number of hypotheses and experiments. Disproving one is progress.",
                ...(mayWrite
                  ? [
                      "A milestone's verify commands must pass whichever hypothesis holds. Never give one that fails on the fault under study.",
                    ]
                  : []),
                "Give each its `question`. Its result is a ledger of hypotheses, experiments and a conclusion, which the worker returns and a program stores.",
                mayWrite
                  ? "`writes`: any files, folders or globs that it will change, relative to the project. `verify` may be left out."
                  : "The worker may change no file of the project, and experiments in a scratch folder. So require no script or report, and leave out `writes`, `outputs` and `verify`.",
              ]
            : [
                "Each is a thin slice that runs from end to end, and closes its own loop: it builds something and proves it. None only writes code, and none only tests what earlier ones built or runs the whole suite. Use as few as the feature needs: one for a small change, three to six for a medium project.",
                "`writes`: every file, folder or glob that it will add, change or delete, tests included, relative to the project. Any other change is refused. Search for the existing tests, snapshots and callers that it makes wrong, and list those too. A test may be removed or renamed only in a file that is listed by its exact path.",
                ...fieldGuide.slice(0, 1),
                "`verify`: at least one command that exits with 0 only when the milestone is done. Use the project's own runner, narrowed to its test files, with no pipes or redirection. One that starts a test runner must run at least one test.",
                "After the last milestone, the program runs the `command` of the feature's `verification`, so leave that out of `verify` unless it is the milestone's own test. If it needs a file or script that the project lacks, a milestone must add it, and say so in its `requirements`.",
              ]),
          ...(preset.name === "tdd"
            ? [
                `${isAlone ? "One worker writes a milestone's tests and its code" : "One worker writes a milestone's tests, which must fail, and another makes them pass"}. So \`writes\` holds both tests and source. Mark it \`untestable\` only if no new test can fail first. If its \`writes\` then names existing tests, as for a rename, a move, a reformat, a removal or an upgrade, it runs as a \`refactor\`, in which they change with the code.`,
              ]
            : []),
          ...(preset.name === "implement-only"
            ? [
                "One worker writes the code and any new tests. Existing tests may change only if `writes` names them: the milestone then runs as a `refactor`, in which another worker changes them.",
              ]
            : []),
          ...profileRules(profiles).map(
            (rule) => `${rule} Name them in \`profileEvidence\`; an artifact is one of a milestone's \`outputs\`.`,
          ),
          isOpen
            ? "Give `verification`: the real test by which the feature is accepted. Keep to what the feature says of it, and add what that lacks."
            : `The feature's \`verification\` is agreed. Leave it out of your reply${feedback ? ", unless the person wants its command changed" : ""}.`,
          ...(isOpen || feedback
            ? [
                isAnalysis
                  ? "An analysis has no `command`. Set `human` to true only if a person is the validator."
                  : commandRule,
              ]
            : []),
          ...(finished.length > 0 ? ["Give no milestones if only the real test's command is to change."] : []),
        ]),
      ),
    );
  }

  function problemsOf(
    { title, question, verify = [], writes = [], tests, untestable }: Split["milestones"][number],
    task: Task,
  ) {
    const isTestFirst = preset.name === "tdd" && !untestable;
    const problems = isAnalysis
      ? [
          !question && "it has no `question`",
          !mayWrite &&
            writes.length > 0 &&
            "it may change no file, so it can have no `writes`, and no requirement that needs one",
        ]
      : [
          verify.every(({ run }) => idle.test(run)) && "it has no closed loop: give a `verify` command that can fail",
          task.writes.length === 0 && "it has no `writes`",
          isTestFirst && tests.length === 0 && "it postpones its checking: list its `tests`",
          isTestFirst &&
            approachOf({ ...task, approach: undefined }, settings) !== "tdd" &&
            "its `writes` must name both its test files and its source, unless it is `untestable`",
        ];
    return problems.flatMap((problem) => (problem ? [`${title}: ${problem}.`] : []));
  }

  function check(split: Split): string[] {
    const { milestones, verification, profileEvidence } = split;
    if (milestones.length + finished.length === 0) return ["Give at least one milestone."];
    if (!known && !verification) return ["Give `verification`."];
    let planned: Task[];
    try {
      planned = withSplit(session, tasks, feature, split, feedback);
    } catch (error) {
      return [messageOf(error)];
    }
    const own = planned.filter(isOwn);
    const sources = {
      commands: own.flatMap(({ verify }) => verify.map(({ run }) => run)),
      artifacts: own.flatMap((task) => milestoneOf(task).outputs),
    };
    return [
      ...milestones.flatMap((milestone, index) => problemsOf(milestone, own[finished.length + index] as Task)),
      ...impossibleTasks({ goal, tasks: planned }, settings).flatMap(({ message, tasks: [id] }) =>
        own.slice(finished.length).some((task) => task.id === id) ? message : [],
      ),
      ...beyondListScope(scope, replaced, own.slice(finished.length)),
      ...profileGaps(profiles, profileEvidence, sources),
      ...criticalFindings({ goal, tasks: planned }, session.rules),
    ];
  }
  return { role: "plan", brief, output: Split, check };
}
