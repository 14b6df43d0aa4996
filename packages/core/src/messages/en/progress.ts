import { count, type Unit } from "./words.ts";

export const progress = {
  "progress-completed": (shown: { step: number; action: string; done: number; total: number }) =>
    `✅ Step ${shown.step} completed (${shown.done} of ${shown.total}): ${shown.action}`,
  "progress-skipped": ({ step, action }: { step: number; action: string }) => `⏭️ Step ${step} skipped: ${action}`,
  "progress-untimed": () => "not timed",
  "progress-checklist": ({ done, total }: { done: number; total: number }) => `Pending ${done}/${total}`,
  "progress-step": ({ step, action }: { step: number; action: string }) => `Step ${step}: ${action}`,
  "progress-more": ({ steps, unit }: { steps: number; unit: Unit }) => `${count(steps, `other ${unit}`)} not shown`,
  "progress-closing": ({ total, sum, wall }: { total: number; sum: string; wall: string }) =>
    `✅ Plan complete: ${count(total, "step")} done, and nothing remains.\n⏱️ ${sum} summed over the steps, ${wall} from start to finish`,
  "check-in-times": ({ started, elapsed }: { started: string; elapsed: string }) =>
    `Started ${started} UTC, ${elapsed} elapsed`,
  "check-in-columns": ({ unit }: { unit: Unit }) =>
    `| # | ${{ task: "Task", step: "Step", milestone: "Milestone" }[unit]} | Status |`,
  "check-in-done": () => "✅ done",
  "check-in-running": () => "⏳ running",
  "check-in-waiting": () => "🕐 waiting",
};
