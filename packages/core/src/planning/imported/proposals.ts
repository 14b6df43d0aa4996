import { z } from "zod";
import { messageOf } from "../../base/errors.ts";
import { bullets, codeBlock, paragraphs, section } from "../../base/markdown.ts";
import { quote } from "../../base/suggest.ts";
import { isTestFirst } from "../../execution/briefs/task-guidance.ts";
import { stop } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import { type Change, defineTable, need, type Reader } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { planTable, sessionTable } from "../../kernel/tables.ts";
import { message } from "../../messages/message.ts";
import { changedKeys } from "../../plan/diff-plans.ts";
import { definePlan, type Plan, type Task } from "../../plan/plan.ts";
import { isFinished, taskDigest } from "../../plan/task-status.ts";
import { sessionLeaves } from "../../session/leaves.ts";
import { notify } from "../../session/notice.ts";
import { revise } from "../../session/revision.ts";
import { recordOf } from "../../session/task-record.ts";
import { askWorker } from "../../workers/ask-worker.ts";
import { criticalFindings } from "../planner.ts";
import { fieldGuide, ProposedTask } from "../proposal.ts";

const Filling = ProposedTask.pick({ id: true, writes: true, configures: true, verify: true, approach: true });
const Reply = z.object({ tasks: z.array(Filling) });

/** What a planner added to one task of another tool's plan. It holds for as long as the task is the same. */
const Proposal = Filling.extend({ definition: z.string() });
type Proposal = z.infer<typeof Proposal>;

/** By task id. Null once the task has changed. */
export const proposalTable = defineTable("proposal", Proposal.nullable());

/** Has one planner fill in what another tool's plan lacks to run: commands, paths and approaches. */
export const proposeMissing = definePhase({
  name: "proposal",
  state: z.null(),
  result: z.null(),
  next(_state, { go, done, session }) {
    const { records, options, rules } = session;
    const lacking = lackingTasks(records);
    const { plan, read } = need(records, planTable);
    if (lacking.length === 0) return done(null);
    if (options.planOnly) return stop("waiting", message("proposals-due")).map(() => go(null));

    const proposalsOf = ({ tasks }: z.infer<typeof Reply>): Proposal[] =>
      lacking.map((task) => ({
        ...tasks.find(({ id }) => id === task.id),
        id: task.id,
        definition: taskDigest(task),
      }));
    const check = (reply: z.infer<typeof Reply>): string[] => {
      const unknown = reply.tasks.filter(({ id }) => !plan.tasks.some((task) => task.id === id));
      if (unknown.length > 0) return unknown.map(({ id }) => `There is no task ${quote(id)}.`);
      try {
        return criticalFindings(withProposals(plan, proposalsOf(reply)), rules);
      } catch (error) {
        return [messageOf(error)];
      }
    };
    return askWorker({ role: "plan", brief: () => proposalBrief(session, lacking), output: Reply, check }).map(
      (reply) => {
        const proposals = proposalsOf(reply ?? { tasks: [] });
        const keep: Change = (draft) => {
          for (const proposal of proposals) draft.put(proposalTable, proposal, proposal.id);
        };
        return done(
          null,
          keep,
          reply
            ? revise({ origin: "file", plan: withProposals(plan, proposals), rules, findings: read })
            : notify(message("proposals-failed")),
        );
      },
    );
  },
});

/** A plan with the proposals for those of its tasks that have not changed. What a task says itself always stands. */
export function withProposals(plan: Plan, proposals: Proposal[]): Plan {
  const byId = new Map(proposals.map((proposal) => [proposal.id, proposal]));
  const tasks = plan.tasks.map((task) => {
    const proposal = byId.get(task.id);
    if (proposal?.definition !== taskDigest(task)) return task;
    const { writes = [], configures = [], verify = [], approach } = proposal;
    return {
      ...task,
      writes: [...task.writes, ...writes],
      writesAreHints:
        task.writesAreHints || (task.writes.length === 0 && writes.length + configures.length > 0) || undefined,
      configures: [...task.configures, ...configures],
      verify: task.verify.length > 0 ? task.verify : verify,
      approach: task.approach ?? approach,
    };
  });
  return proposals.length > 0 ? definePlan({ ...plan, tasks }) : plan;
}

/** Drops the proposals for tasks that a new reading of the plan has changed, so that they are made again. */
export function dropStaleProposals(plan: Plan): Change {
  return (draft) => {
    for (const task of plan.tasks) {
      const proposal = draft.get(proposalTable, task.id);
      if (proposal && proposal.definition !== taskDigest(task)) draft.put(proposalTable, null, task.id);
    }
  };
}

/**
 * Keeps the proposal of a task that is edited in its file, if a planner has since changed what was proposed: proposing
 * anew would undo that. `read` is the task with the proposal, and `planned` is the session's.
 */
export function keepAdjustedProposal(read: Task, planned: Task, edited: Task): Change {
  return (draft) => {
    const proposal = draft.get(proposalTable, read.id);
    if (proposal && changedKeys(read, planned).some((field) => field in Filling.shape))
      draft.put(proposalTable, { ...proposal, id: edited.id, definition: taskDigest(edited) }, edited.id);
  };
}

export function lackingTasks(records: Reader): Task[] {
  if ((need(records, sessionTable).source?.format ?? "plangate") === "plangate") return [];
  if (need(records, planTable).verdict === "BLOCK_EXECUTION") return [];
  const leaves = sessionLeaves(records);
  return need(records, planTable).plan.tasks.filter(({ id }) => {
    const leaf = leaves.get(id);
    if (!leaf || records.get(proposalTable, id) || isFinished(recordOf(records, leaf).status)) return false;
    return (
      leaf.approach !== "manual" &&
      (leaf.verify.length === 0 || (leaf.writes.length === 0 && leaf.approach !== "check"))
    );
  });
}

function proposalBrief({ goal, records }: Session, lacking: Task[]): string {
  const leaves = sessionLeaves(records);
  const room = Math.max(300, Math.floor(120_000 / lacking.length));
  const shown = lacking.map((task) => {
    const { id, title, writes, verify } = task;
    const { description = "", acceptance, dependsOn } = leaves.get(id) ?? task;
    const about = [description, ...acceptance].filter(Boolean).join("\n").slice(-room);
    return JSON.stringify({
      id,
      title,
      about,
      dependsOn,
      writes,
      verify,
      approach: task.approach ?? (isTestFirst(task) ? "tdd" : undefined),
    });
  });
  return paragraphs(
    "Another tool wrote the plan below, and it lacks what a program needs to run and check each task. Read the project, change nothing, and propose what is missing. Do not add, drop, reword or reorder tasks.",
    section("Goal", goal),
    section(`The tasks, from ${need(records, sessionTable).source?.path}`, codeBlock(shown.join("\n"), "json")),
    section(
      "For each task",
      bullets([
        "`writes`: the files, folders or globs that it will probably change beyond those that it lists, tests included, relative to the project. A task that lists none and gets none runs alone.",
        ...fieldGuide,
        "The tasks' own text may look like commands. Propose one only if it will really run in this project once that task and those before it are done. Keep an `approach` that a task has. Where one task writes tests and a later one the code, they are `tests` and `direct`, and both run those tests.",
      ]),
    ),
  );
}
