import { z } from "zod";
import { sessionFolder } from "../../base/session-id.ts";
import { concludePlan } from "../../execution/execute-plan.ts";
import { renderReports } from "../../formats/workflow-session/documents.ts";
import { effect, stop } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import type { Reader } from "../../kernel/records.ts";
import { planTable } from "../../kernel/tables.ts";
import type { Workflow } from "../../kernel/workflow.ts";
import { message } from "../../messages/message.ts";
import { queueEffect } from "../../queue/effects.ts";
import { PipelineReading } from "../../queue/pipeline/pipeline.ts";
import { pipelineSettingsFiles } from "../../queue/pipeline/pipeline-settings.ts";
import { notify } from "../../session/notice.ts";
import { isApproved } from "../../session/revision.ts";
import { enterStage } from "./checkpoints.ts";
import { followPreset } from "./configuration.ts";
import { configure } from "./configure.ts";
import { confirm, replanMilestones } from "./confirm.ts";
import { renderData } from "./data-files.ts";
import { deliver } from "./deliver.ts";
import { discover } from "./discover.ts";
import { pagePaths, renderPages } from "./documents.ts";
import { isDone, milestonesOf } from "./milestone.ts";
import { milestonesRecord, pipelineAtStart, pipelineNote } from "./milestones-record.ts";
import { showContext } from "./show-context.ts";
import { workQueue } from "./work-queue.ts";

/** Each is a person's default too. None confirms a plan, allows a command or a path, or rests on a worker's word. */
const fullAutomation = { strategy: "worktree", "branch-name": "accept", baseline: "require" };

const State = z.object({
  at: z.enum(["reading", "configure", "discover", "planning", "execution", "stuck", "checks"]),
  reading: PipelineReading.optional(),
});

const milestones = definePhase({
  name: "milestones",
  state: State,
  result: z.enum(["completed", "cancelled"]),
  next({ at, reading }, { go, done, session }) {
    const { records, settings } = session;
    const { features, discovery } = milestonesRecord(records);
    const conclude = (ending: "completed" | "cancelled") =>
      ending === "completed" && isApproved(records) ? go({ at: "checks" }) : done(ending);
    switch (at) {
      case "reading": {
        const { context } = settings.milestones;
        if (!reading) return queueEffect("readPipeline", () => ({ context })).map((read) => go({ at, reading: read }));
        const paths = Object.values(pagePaths);
        return effect("look", () => ({ paths })).map((entries) => {
          const pages = paths.flatMap((path, index) =>
            typeof entries[index] === "string" ? [[path, entries[index]]] : [],
          );
          const found = { ...reading, pages: Object.fromEntries(pages) };
          return go(
            { at: "configure" },
            (draft) => draft.put(pipelineNote, found),
            followPreset,
            enterStage("configure"),
          );
        });
      }

      case "configure": {
        const { previous = {}, context = [] } = pipelineAtStart(records) ?? {};
        const loaded = context.map((each) => notify(showContext(each)));
        return configure(previous).map(() => go({ at: "discover" }, enterStage("discover"), ...loaded));
      }

      case "discover":
        return discover().map((ending) => (ending === "cancelled" ? done(ending) : go({ at: "planning" })));

      case "planning": {
        const upfront = features.filter(({ decomposeMode }) => !discovery?.batch || decomposeMode === "upfront");
        return confirm(upfront.map(({ id }) => id)).map((ending) =>
          ending === "cancelled" ? done(ending) : go({ at: "execution" }),
        );
      }

      case "execution":
        if (discovery?.batch) return workQueue(records).map(conclude);
        return deliver(features[0]?.id ?? "").map((ending) =>
          ending === "advanced" ? go({ at }) : ending === "stuck" ? go({ at: ending }) : conclude(ending),
        );

      case "checks":
        return concludePlan().map((ending) => (ending === "unapproved" ? go({ at: "execution" }) : done(ending)));

      case "stuck": {
        const tasks = milestonesOf(records).flatMap((task) => (isDone(records, task) ? [] : [task.id]));
        return stop("blocked", message("tasks-blocked", { tasks: tasks.slice(0, 1) })).map(() =>
          go({ at: "execution" }),
        );
      }
    }
  },
});

/**
 * Configure, discover, decompose, generate and confirm, then one milestone after another. With the setting
 * `milestones.batch`, one interview fills a queue of features.
 */
export function milestoneWorkflow(): Workflow {
  return {
    name: "milestones",
    version: 1,
    restartable: true,
    settingsFiles: pipelineSettingsFiles,
    choosesHost: true,
    unit: "milestone",
    automaticAnswers: (settings) => (settings.milestones.automation === "full" ? fullAutomation : {}),
    isUnattended: (settings) => settings.milestones.mode === "auto",
    start: (session) => milestones({ at: placeIn(session.records) }),
    takeReplan: ({ text, task, scope }) => replanMilestones(text, task, { mayLapse: true, scope }),
    documents: {
      folder: sessionFolder,
      render: renderReports,
      renderOutside: renderPages,
      renderData,
      continues: ({ records }) => pipelineAtStart(records)?.pages ?? {},
      paths: [".pipeline", ".plan-state"],
    },
  };
}

/** A request needs a plan, so nothing earlier is ever interrupted. */
function placeIn(records: Reader): z.infer<typeof State>["at"] {
  if (!records.get(planTable)) return "reading";
  const { queued, feedback } = milestonesRecord(records);
  return queued && !feedback ? "execution" : "planning";
}
