import { z } from "zod";
import { bullets, codeBlock, paragraphs, section } from "../../base/markdown.ts";
import { sessionFolder } from "../../base/session-id.ts";
import { attachArtifacts, describeBrainstorm } from "../../execution/briefs/artifacts.ts";
import { all } from "../../kernel/group.ts";
import type { Job } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import { type Change, need } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { message } from "../../messages/message.ts";
import { type Plan, TaskSchema } from "../../plan/plan.ts";
import { conflictsTable } from "../../planning/conflict.ts";
import {
  brainstormTable,
  ContextPackage,
  contextTable,
  inheritedTable,
  testContextTable,
} from "../../planning/context.ts";
import { groupTasks } from "../../planning/grouping/group-tasks.ts";
import { joinModules, modulePrefix, unresolvedReferences } from "../../planning/grouping/join-modules.ts";
import { renumber } from "../../planning/grouping/renumber.ts";
import { askPlanner, asProposed, criticalFindings, designOf, mostGenerated } from "../../planning/planner.ts";
import { ProposedDesign } from "../../planning/proposal.ts";
import { recordReplan } from "../../planning/replan/record-replan.ts";
import { notify } from "../../session/notice.ts";
import { Design, designTable, generatedAgain } from "../../session/replans.ts";
import { proposePlan } from "../../session/revision.ts";
import { requireReply } from "../../workers/ask-worker.ts";
import { describeConflicts } from "./resolve-conflicts.ts";

const mostInModule = 6;
const mostFlat = 5;

const Part = z.object({ name: z.string(), prefix: z.string(), tasks: z.array(TaskSchema), design: Design });
type Part = z.infer<typeof Part>;

const Coordination = ProposedDesign.extend({
  links: z.array(z.object({ reference: z.string(), tasks: z.array(z.string()) })).optional(),
});

/** Turns the survey into the session's plan: with one planner, or one for each module and then a coordinator. */
export const generatePlan = definePhase({
  name: "generation",
  state: z.object({ parts: z.array(Part).optional() }),
  result: z.null(),
  next({ parts }, { go, done, session }) {
    const finish = ({ plan, design }: { plan: Plan; design: Design }) => done(null, ...adopt(session, plan, design));
    const needs = parts?.map(({ tasks }) => tasks.length) ?? [];
    const shares = shareByNeed(needs);
    const fits = needs.every((need, index) => need === shares[index]);
    if (parts && fits && needs.some(Boolean)) return coordinate(session, parts).map(finish);

    const check = (plan: Plan) => shapeProblems(session, plan);
    const modules = modulesOf(session);
    // One planner also takes over when the modules are too many for a task each, or none found anything to do.
    if ((parts && fits) || modules.length < 2 || modules.length > mostGenerated) {
      return askPlanner(session, { background: () => background(session), mostTasks: mostGenerated, check }).map(
        finish,
      );
    }
    const planPart = (name: string, most: number, earlier?: Part): Job<Part> => {
      const prefix = modulePrefix(modules.indexOf(name));
      const request = {
        background: () =>
          paragraphs(background(session), assignment(name, modules), earlier && overShare(earlier, most)),
        mostTasks: most,
        prefix,
        check,
      };
      return askPlanner(session, request).map(({ plan, design }) => ({ name, prefix, tasks: plan.tasks, design }));
    };
    if (!parts) return all(modules, (name) => planPart(name, mostInModule)).map((planned) => go({ parts: planned }));

    const indexOf = (name: string) => parts.findIndex((part) => part.name === name);
    const over = parts.flatMap(({ name }, index) => (needs[index] === shares[index] ? [] : name));
    return all(over, (name) => planPart(name, shares[indexOf(name)] ?? 1, parts[indexOf(name)])).map((merged) =>
      go({ parts: parts.map((part) => merged.find(({ name }) => name === part.name) ?? part) }),
    );
  },
});

/** Cuts the modules' numbers of tasks to the plan's limit, in proportion. A module with any work keeps a task. */
function shareByNeed(needs: number[]): number[] {
  const shares = [...needs];
  for (let excess = needs.reduce((sum, need) => sum + need, 0) - mostGenerated; excess > 0; excess -= 1) {
    const left = shares.map((share, index) => (share > 1 ? (share - 1) / (needs[index] ?? 1) : 0));
    const index = left.lastIndexOf(Math.max(...left));
    shares[index] = (shares[index] ?? 1) - 1;
  }
  return shares;
}

function overShare({ tasks }: Part, most: number): string {
  return section(
    "Your first plan has too many tasks",
    paragraphs(
      `Together the modules asked for more than ${mostGenerated} tasks, and your share is ${most}. Join tasks until they fit, and drop none of the work.`,
      codeBlock(JSON.stringify(tasks.map(asProposed)), "json"),
    ),
  );
}

function modulesOf({ records }: Session): string[] {
  const names = (need(records, contextTable).integration_points ?? []).flatMap(({ module }) => module?.trim() || []);
  return [...new Map(names.map((name) => [name.toLowerCase(), name])).values()];
}

function coordinate(session: Session, parts: Part[]): Job<{ plan: Plan; design: Design }> {
  const join = ({ links }: z.infer<typeof Coordination>) => {
    const joined = joinModules(parts, links);
    return "problems" in joined ? joined : { plan: { goal: session.goal, tasks: renumber(joined.tasks) } };
  };
  return requireReply({
    role: "plan",
    brief: () => coordinatorBrief(session, parts),
    output: Coordination,
    check(reply) {
      const joined = join(reply);
      return "problems" in joined ? joined.problems : [];
    },
  }).map((reply) => ({ ...(join(reply) as { plan: Plan }), design: designOf(reply) }));
}

/** Code adds the artifacts and merges tasks of one context. A plan that this replaces is kept as a backup. */
function adopt(session: Session, plan: Plan, design: Design): Change[] {
  const { records, rules } = session;
  const place = {
    folder: sessionFolder(session.id),
    brainstorm: records.get(brainstormTable) ?? [],
    hasConflicts: Boolean(records.get(conflictsTable)?.conflicts.length),
  };
  const attached = { ...plan, tasks: attachArtifacts(plan.tasks, place) };
  const { tasks } = groupTasks(attached.tasks, { settings: session.settings });
  const grouped = { ...plan, tasks: tasks.length < plan.tasks.length ? renumber(tasks) : tasks };
  const final = criticalFindings(grouped, rules).length > 0 ? attached : grouped;
  const sizes = { before: plan.tasks.length, after: final.tasks.length };
  return [
    session.plan
      ? recordReplan({ plan: final, reason: generatedAgain, scope: "comprehensive", design }, rules)
      : proposePlan(session, final),
    (draft) => draft.put(designTable, design),
    ...(sizes.after < sizes.before ? [notify(message("tasks-grouped", sizes))] : []),
  ];
}

export function shapeProblems({ settings }: Session, plan: Plan): string[] {
  return [...depthProblems(plan), ...(settings.tdd ? testFirstProblems(plan) : [])];
}

function depthProblems({ tasks }: Plan): string[] {
  const children = tasks.filter(({ parent }) => parent !== undefined);
  if (children.length > 0 && tasks.length <= mostFlat)
    return [`A plan of ${mostFlat} tasks or fewer is flat. Remove the parents.`];
  const deep = children.filter(({ parent }) => children.some(({ id }) => id === parent));
  return deep.map(({ id }) => `Task ${id} is three levels deep, and two are allowed.`);
}

function testFirstProblems({ tasks }: Plan): string[] {
  return tasks.flatMap(({ id, approach, verify, meta }) => {
    const isParent = tasks.some(({ parent }) => parent === id);
    if (isParent || !(approach === "tdd" || meta.type === "feature" || meta.type === "bugfix")) return [];
    const phases = ((meta.implementation ?? []) as { tdd_phase?: string }[]).map((step) => step.tdd_phase);
    const isSound = approach === "tdd" && verify.length > 0 && phases.join() === "red,green,refactor";
    return isSound
      ? []
      : [
          `Task ${id} needs the approach tdd, a verify command, and exactly three steps whose phases are red, green and refactor.`,
        ];
  });
}

export function background(session: Session): string {
  const { records, settings } = session;
  const json = (data: unknown) => (data ? codeBlock(JSON.stringify(data), "json") : "");
  const context = records.get(contextTable);
  return paragraphs(
    section("What a survey of the project found", json(context && ContextPackage.parse(context))),
    section("What a survey of its tests found", json(records.get(testContextTable))),
    section("Planning notes so far", records.get(inheritedTable)?.notes),
    describeBrainstorm(sessionFolder(session.id), records.get(brainstormTable) ?? []),
    describeConflicts(session),
    settings.tdd &&
      section(
        "Test-first",
        "Make each feature or fix one task with the approach `tdd` and exactly three `steps`, whose `phase` is `red` (which tests to write, and why they fail), `green` (the least code that passes them) and `refactor` (what to tidy, with the tests unchanged).",
      ),
  );
}

function assignment(name: string, modules: string[]): string {
  const others = modules.filter((other) => other !== name).join(", ");
  return section(
    `Your part: ${name}`,
    `Other planners are planning ${others} at the same time. Plan only the work in ${name}, and reply with no tasks if there is none. Where a task needs another module's work, put \`CROSS::<module>::<a few words for that work>\` in its \`dependsOn\`, and state in its description the interface that you expect, and that the other module's real one wins if they differ. An interface that your module offers is yours to decide.`,
  );
}

function coordinatorBrief({ goal }: Session, parts: Part[]): string {
  const shown = parts.map(({ name, design, tasks }) => {
    const lines = tasks.map(({ id, title, description, dependsOn, writes }) =>
      JSON.stringify({ id, title, description, dependsOn, writes }),
    );
    return section(`Module ${name}`, codeBlock([JSON.stringify(design), ...lines].join("\n"), "json"));
  });
  const unresolved = unresolvedReferences(parts).map(({ task, reference }) => `\`${reference}\`, in task ${task}`);
  return paragraphs(
    "Separate planners have each planned one module for the goal below. Join their plans into one. Change no file, and add no task.",
    section("Goal", goal),
    ...shown,
    section("References that no task clearly matches", bullets(unresolved)),
    section(
      "What to reply",
      bullets([
        "`links`: for each `CROSS::` entry in a `dependsOn`, its whole text as `reference`, and the ids of the tasks that it means, or none if that work is not needed. Tasks must not wait for each other in a circle.",
        "`summary`, `approach`, `decisions` and `risks` for the whole plan, without task ids, which will change. Name as a risk every place where two modules expect different interfaces.",
      ]),
    ),
  );
}
