import { type Change, need } from "../../kernel/records.ts";
import { languageOf, runTable } from "../../kernel/tables.ts";
import { message, render } from "../../messages/message.ts";
import type { TaskListItem } from "../../ports/task-list.ts";
import { checkpointsTable, taskListTable } from "../../runner/progress/task-list.ts";
import { notify } from "../../session/notice.ts";
import { milestonesRecord, planningStages, type Stage, updateMilestones } from "./milestones-record.ts";

/** Notes the stage, and until tasks have a list of their own, shows the stages as the host's list and as a notice. */
export function enterStage(stage: Stage): Change {
  return (draft) => {
    if (milestonesRecord(draft).stage === stage) return;
    updateMilestones({ stage })(draft);
    if (!need(draft, runTable).settings.milestones.planTool || draft.get(taskListTable)) return;
    const reached = [...planningStages, "execute"].indexOf(stage);
    const items = planningStages.map((name, index): TaskListItem => {
      const action = render(message(`checkpoint.${name}`), languageOf(draft));
      const status = index < reached ? "completed" : index === reached ? "in_progress" : "pending";
      return { step: index - planningStages.length, task: name, action, title: action, status };
    });
    draft.put(checkpointsTable, items);
    // Generating takes no time, so the next stage's notice would follow at once.
    if (stage !== "generate" && stage !== "execute") notify(message("checkpoints", { items }))(draft);
  };
}
