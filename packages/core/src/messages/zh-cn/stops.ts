import { bullets, markdownCode } from "../../base/markdown.ts";
import type { Catalogue } from "../message.ts";
import { list } from "./words.ts";

export const stops: Partial<Catalogue> = {
  "question-open": ({ text }) => `正在等待回答：${text}`,
  "ready-to-resume": () => "可以继续了。请重新运行会话。",
  interrupted: () => "上次运行被中断。重新运行会话即可继续，已完成的任务会保留。",
  aborted: () => "运行已停止。重新运行会话即可继续，已完成的任务会保留。",
  cancelled: ({ by }) => `已由 ${by} 取消。`,
  "plan-only": () => "计划已批准，本次运行仅用于规划。运行会话即可执行。",
  "document-empty": () => "规划者在文档中没有找到剩余的工作。",
  "plan-blocked": ({ problems }) => `计划无法运行。请修正后重新运行。\n${bullets(problems)}`,
  "tasks-blocked": ({ tasks }) =>
    `受阻：${list(tasks)}。用 tell 告诉任务该怎么改，或将其设为 pending、skipped 或 completed，然后重新运行会话。`,
  "tasks-manual": ({ tasks }) => `正在等待人工完成 ${list(tasks)}。完成后将其设为 completed，并重新运行会话。`,
  "tasks-unverified": ({ tasks }) =>
    `本次运行要求任务经过验证，但 ${list(tasks)} 没有验证命令。请为其添加 verify 命令，或取消该要求。`,
  "tests-still-fail": ({ task }) =>
    `任务 ${task} 的测试仍然失败，且没有剩余任务能使其通过。请修复代码或添加任务，然后重新运行会话。`,
  "only-finished": ({ left }) => `所选任务已完成。重新运行会话以执行其余 ${left} 个任务。`,
  "only-not-ready": ({ tasks }) => `所选任务依赖 ${list(tasks)}。请一并选择，或运行整个计划。`,
  "token-limit": ({ used, limit }) =>
    `已使用 ${used} 个 token，上限为 ${limit}。请提高上限（--max-tokens、limits.tokens）并重新运行会话。`,
  "cost-limit": ({ used, limit }) =>
    `已花费 ${used.toFixed(2)} 美元，上限为 ${limit} 美元。请提高上限（--max-cost、limits.cost）并重新运行会话。`,
  "time-limit": ({ limit }) =>
    `会话已达到 ${limit} 秒的时间上限。请提高上限（--max-time、limits.time）并重新运行会话。`,
  "tokens-unknown": () =>
    "有代理未报告 token 用量，因此无法遵守 token 上限。请取消上限（--max-tokens none）并重新运行会话。",
  "cost-unknown": () => "有代理未报告费用，因此无法遵守费用上限。请取消上限（--max-cost none）并重新运行会话。",
  "no-commits": () => "仓库中没有提交，而任务需要从提交开始。请先提交一次，然后重新运行会话。",
  "branch-exists": ({ branch }) => `分支 ${branch} 已存在。请换一个名称，然后重新运行会话。`,
  "no-base-branch": ({ base }) => `分支 ${base} 不存在。请修正 worktreeBaseBranch，然后重新运行会话。`,
  "git-refused": ({ refusal }) => `Git 未能更新您的工作区。请解决此问题后重新运行会话。\n${refusal}`,
  "setup-broken": ({ command, tail }) =>
    `即使没有任何任务的改动，${markdownCode(command)} 也无法准备好工作区。请修复它或更改 \`setup\`，然后重新运行会话。\n${tail.trim()}`.trim(),
  "switch-host": () => "请使用能够审计的宿主重新运行会话。",
  "steps-replan-rejected": () => "计划保持不变，工作已停止。重新运行会话即可按原计划继续。",
  "steps-still-blocked": ({ steps }) =>
    `计划保持不变，工作停在第 ${list(steps)} 步。请重新规划，将该步骤设为 pending、skipped 或 completed，或取消会话。`,
  "command-unavailable": ({ command, tail }) =>
    `即使没有任何任务的改动，任务命令 ${markdownCode(command)} 也无法运行。请提供它所需的内容或修改计划，然后再次运行会话。\n${tail.trim()}`.trim(),
  "check-unavailable": ({ command, tail }) =>
    `项目检查 ${markdownCode(command)} 无法启动。请安装所需内容、将其加入 \`setup\`，或设置 \`checks\`，然后再次运行会话。\n${tail.trim()}`.trim(),
  "real-test-failed": ({ id, task }) =>
    `${id} 的真实测试未通过，也没有里程碑可以负责修复。请在会话分支上提交修复，或重新规划（replan ${task}）以增加工作或更改命令，然后再次运行。`,
  "end-checks-failed": () =>
    "所有任务都已结束，但项目不再像之前那样正常，也没有任务可以负责修复。请在会话分支上提交修复或重新规划，然后再次运行会话。如果某个任务的命令已过时，请将该任务设为 completed。",
};
