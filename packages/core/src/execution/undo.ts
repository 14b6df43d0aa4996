import { z } from "zod";
import { PlangateError } from "../base/errors.ts";
import { quote } from "../base/suggest.ts";
import { effect, stop, until } from "../kernel/job.ts";
import { definePhase } from "../kernel/phase.ts";
import { type Change, need, type Reader } from "../kernel/records.ts";
import { planTable } from "../kernel/tables.ts";
import { type Message, message } from "../messages/message.ts";
import { leavesOf } from "../plan/graph/leaves.ts";
import type { Task } from "../plan/plan.ts";
import { landedTable } from "../session/checks.ts";
import { gate } from "../session/gate.ts";
import { sessionLeaves } from "../session/leaves.ts";
import { notify } from "../session/notice.ts";
import { option } from "../session/option.ts";
import { targetBranchOf } from "../session/project.ts";
import { reopenSession, uncheckedTable, undoTable } from "../session/steering.ts";
import { addEvidence, recordOf, taskTable } from "../session/task-record.ts";
import { clearFailingTests } from "./failing-tests.ts";
import { isMerging, mergingTable, moveTip } from "./landing/land.ts";
import { makeCommit } from "./landing/make-commit.ts";
import { requireLeaves } from "./override.ts";

/** Asks for a landed task to be taken out. With `accepted`, its dependants go too without a question. */
export function undoing(task: string, by: string, accepted = false): Change {
  return (draft) => {
    const leaves = requireLeaves(draft, task);
    if (
      landingsOf(draft, leaves).length === 0 &&
      !(isMerging(draft) && leaves.includes(draft.get(mergingTable) ?? ""))
    ) {
      const isUndone = leaves.some((id) => draft.get(taskTable, id)?.flags.includes("undone"));
      const problem = isUndone ? "is undone already" : "has landed nothing to undo. To drop it, set it to skipped";
      throw new PlangateError("invalid-usage", `Task ${quote(task)} ${problem}.`);
    }
    reopenSession(draft);
    const waiting = draft.get(undoTable) ?? [];
    const asked = { task, by, accepted };
    const isRepeat = waiting.some((other) => other.task === task);
    draft.put(
      undoTable,
      isRepeat ? waiting.map((other) => (other.task === task ? asked : other)) : [...waiting, asked],
    );
  };
}

const State = z.object({
  step: z.enum(["ask", "head", "revert", "publish", "refused"]),
  /** The branch's tip, and then each revert that has been made on top of it. */
  commits: z.array(z.string()),
  refusal: z.string().optional(),
});

/** Carries the oldest undo out. It adds a revert for each commit, newest first, and moves the branch once or not at all. */
export const undo = definePhase({
  name: "undo",
  state: State,
  result: z.null(),
  next({ step, commits, refusal = "" }, { go, done, session: { records } }) {
    const [asked, ...later] = need(records, undoTable);
    if (!asked) return done(null);
    const { task, by, accepted } = asked;
    const end = (notice: Message, ...changes: Change[]) =>
      done(null, ...changes, notify(notice), (draft) => draft.put(undoTable, later));
    const { own, dependants } = reachOf(records, task);
    const tasks = [...own, ...dependants];
    const landings = landingsOf(
      records,
      tasks.map(({ id }) => id),
    );
    const [from = "", tip = ""] = [commits[0], commits.at(-1)];

    switch (step) {
      case "ask": {
        if (dependants.length === 0 || accepted) return go({ step: "head", commits });
        const shown = dependants.map(({ id, title }) => ({ id, title }));
        return gate({
          kind: "undo",
          text: message("undo-question", { task, dependants: shown.map(({ id }) => id) }),
          body: message("undo-dependants", { dependants: shown }),
          options: [option("undo", "undo", "go"), option("undo", "keep", "stop")],
        }).map(({ value }) => (value === "undo" ? go({ step: "head", commits }) : end(message("undo-kept", { task }))));
      }
      case "head":
        // No further task starts to land while an undo is waiting.
        if (isMerging(records)) return until(() => !isMerging(records)).map(() => go({ step, commits }));
        if (landings.length === 0) return end(message("undo-nothing", { task }));
        return effect("head", () => targetBranchOf(records)).map((head) => go({ step: "revert", commits: [head] }));
      case "revert": {
        const landing = landings[commits.length - 1];
        if (!landing) return go({ step: "publish", commits });
        const { commit, onto } = landing;
        const subject = landing.subject ?? sessionLeaves(records).get(landing.task)?.title.replace(/\s+/g, " ");
        const text = `Revert "${subject}"\n\nThis reverts commit ${commit}.`;
        return makeCommit({ base: commit, commit: onto, onto: tip, message: text, messageOnly: true }).map((made) =>
          "commit" in made
            ? go({ step, commits: [...commits, made.commit] })
            : end(message("undo-conflict", { task, paths: "conflicts" in made ? made.conflicts : [] })),
        );
      }
      case "publish":
        return effect("publish", () => ({ ...targetBranchOf(records), from, commit: tip })).map((published) => {
          if (published === "diverged") return go({ step: "head", commits: [] });
          if (published !== "moved") return go({ step: "refused", commits, refusal: published.refused });
          const marked: Change = (draft) => {
            for (const [index, landing] of landings.entries()) {
              const [onto = "", revert = ""] = commits.slice(index);
              moveTip(landing.task, onto, revert)(draft);
              for (const commit of revert === onto ? [landing.commit] : [landing.commit, revert])
                draft.put(
                  landedTable,
                  { ...need(draft, landedTable, commit), undone: true, isRevert: commit !== landing.commit },
                  commit,
                );
            }
            draft.put(uncheckedTable, true);
          };
          return end(
            message("undone", { tasks: tasks.map(({ id }) => id) }),
            marked,
            ...tasks.map((each) => takeOut(each, by)),
          );
        });
      case "refused":
        return stop("waiting", message("git-refused", { refusal })).map(() => go({ step: "publish", commits }));
    }
  },
});

/** The commits of these tasks that are still in force, newest first. */
function landingsOf(records: Reader, tasks: string[]) {
  const landings = records.all(landedTable).filter(({ task, undone }) => !undone && tasks.includes(task));
  return landings.sort((first, second) => second.number - first.number);
}

/** The task or its subtasks, and whatever waits for them however indirectly and is not skipped. */
function reachOf(records: Reader, task: string): { own: Task[]; dependants: Task[] } {
  const leaves = [...sessionLeaves(records).values()];
  const { plan } = need(records, planTable);
  // A replan may have removed it since.
  const own = new Set(plan.tasks.some(({ id }) => id === task) ? leavesOf(plan, task) : []);
  const reached = new Set(own);
  for (const { id, dependsOn } of leaves) if (dependsOn.some((other) => reached.has(other))) reached.add(id);
  return {
    own: leaves.filter(({ id }) => own.has(id)),
    dependants: leaves.filter(
      (leaf) => reached.has(leaf.id) && !own.has(leaf.id) && recordOf(records, leaf).status !== "skipped",
    ),
  };
}

function takeOut(task: Task, by: string): Change {
  return (draft) => {
    const { id, widened, declared, startedAt } = recordOf(draft, task);
    draft.put(taskTable, { id, status: "skipped", attempts: 0, flags: ["undone"], widened, declared, startedAt }, id);
    addEvidence(id, { kind: "override", by, status: "skipped" })(draft);
    clearFailingTests(id)(draft);
  };
}
