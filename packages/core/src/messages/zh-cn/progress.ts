import type { Catalogue } from "../message.ts";
import { units } from "./words.ts";

export const progress: Partial<Catalogue> = {
  "progress-completed": ({ step, action, done, total }) => `✅ 第 ${step} 步已完成（${done}/${total}）：${action}`,
  "progress-skipped": ({ step, action }) => `⏭️ 第 ${step} 步已跳过：${action}`,
  "progress-untimed": () => "未计时",
  "progress-checklist": ({ done, total }) => `待办 ${done}/${total}`,
  "progress-step": ({ step, action }) => `第 ${step} 步：${action}`,
  "progress-more": ({ steps, unit }) => `另有 ${steps} 个${units[unit]}未显示`,
  "progress-closing": ({ total, sum, wall }) =>
    `✅ 计划完成：${total} 个步骤全部完成，没有剩余工作。\n⏱️ 各步骤合计 ${sum}，从开始到结束 ${wall}`,
  "check-in-times": ({ started, elapsed }) => `开始于 ${started} UTC，已用时 ${elapsed}`,
  "check-in-columns": ({ unit }) => `| # | ${units[unit]} | 状态 |`,
  "check-in-done": () => "✅ 已完成",
  "check-in-running": () => "⏳ 进行中",
  "check-in-waiting": () => "🕐 等待中",
};
