// Simplified Chinese. Model-translated, and not reviewed by a native speaker.
import { designPages } from "./english-design.ts";
import { interviewPages } from "./english-interview.ts";
import { conflictPages } from "./english-planning.ts";
import { replanPages } from "./english-replan.ts";
import { stepsPages } from "./english-steps.ts";
import { bullets, markdownCode, markdownText, paragraphs } from "./markdown.ts";
import type { Catalogue } from "./message.ts";
import { planPages } from "./plan-page.ts";
import { listWith } from "./words.ts";

const list = listWith((left) => ` 及另外 ${left} 项`);
const mark = (recommended: boolean): string => (recommended ? "（推荐）" : "");
const complexities = { trivial: "简单", standard: "标准", complex: "复杂", massive: "庞大" };
const trends = {
  converging: "错误正在减少。",
  stalled: "警告：评审停滞，错误数与上次相同。",
  oscillating: "警告：错误减少后又增多了。",
  diverging: "警告：错误正在增多。",
};

export const catalogue: Partial<Catalogue> = {
  // Plans
  ...planPages({
    title: (goal) => `计划：${goal}`,
    after: (tasks) => `在 ${tasks} 之后`,
    writes: (paths) => `写入 ${paths}`,
    writesAny: "可写入任何文件，因此单独运行",
    writesMore: "也可能写入其他文件，审计时会列出",
    proposed: "含有规划者提议的路径或命令",
    configures: (paths) => `**可能修改测试配置：** ${paths}`,
    undeclared: (paths) => `修改 ${paths} 前必须询问，计划未将其列入 \`configures\``,
    runs: (command) => `运行 ${command}`,
    inFolder: (command, folder) => `${command}（在 ${folder} 中）`,
    unverified: "没有命令，因此不会得到验证",
    uncommitted: "任务可能写入的未提交文件",
    uncommittedNote: "代理从最近一次提交开始工作，看不到也不会改动这些更改。",
    findings: "发现的问题",
    total: (tasks, workers, verdict) => `共 ${tasks} 个任务；若无失败重试，需要 ${workers} 个代理。结论：${verdict}。`,
    unlisted: "此计划未经人工批准，且 `commands.allow` 不包含：",
  }),
  ...conflictPages({ impact: "影响", recommended: "推荐" }),
  ...replanPages({
    reason: "规划者的说明",
    impact: "影响",
    changed: "已更改",
    dependants: "依赖这些任务的",
    restarted: "将被放弃或重新开始的进行中工作",
    warnings: "警告",
    changes: "更改",
  }),
  ...stepsPages({
    inScope: "范围内",
    outOfScope: "范围外",
    columns: "| # | 操作 | 涉及的文件或区域 | 复杂度 | 并行 |",
    risk: "风险",
    mitigation: "应对",
    need: "依赖",
    assumption: "假设",
    none: "无。",
    complexities: { low: "低", medium: "中", high: "高" },
  }),
  "steps-title": ({ title }) => `## 计划：${markdownText(title)}`,
  "steps-heading": ({ part }) =>
    `### ${{ context: "背景", scope: "范围", approach: "方案", steps: "步骤", risks: "风险与依赖", done: "完成标准" }[part]}`,
  "steps-none": () => "无。",
  "steps-allowed": () => "### 批准后允许的操作",
  "steps-closer": () =>
    "等待您的批准。回复“批准”即可开始，或说明需要修改之处。\n\n“并行”列中字母相同的步骤同时运行；标有 `---` 的步骤等待其上方的所有步骤。",
  "steps-feedback": ({ feedback }) => `已根据您的反馈修改：${markdownText(feedback)}`,
  "steps-replan": ({ reason, dropped }) =>
    paragraphs(
      `工作已停止，计划必须更改。${markdownText(reason)}`,
      dropped.length > 0 && `已删除的步骤：${dropped.join(", ")}。`,
      "仅显示剩余步骤。取消将保留原计划，工作保持停止。",
    ),
  ...designPages({
    title: "设计摘要",
    issues: "未解决的问题",
    decisions: "关键决策",
    decisionColumns: ["主题", "选择", "是否询问过"],
    yes: "是",
    no: "否",
    tasks: "任务图",
    taskColumns: ["ID", "内容", "依赖", "复杂度"],
    files: "已创建的文件",
    complexity: (complexity) => `复杂度：${complexities[complexity]}`,
    interview: (rounds) => `访谈：${rounds} 轮`,
    review: (ending, reviews) => `评审：${ending}（${reviews} 次）`,
    endings: {
      passed: "已通过",
      budget: "次数用尽，**已豁免**",
      skipped: "**已豁免**（人工决定）",
      unavailable: "没有可用的评审者，**已豁免**（人工决定）",
      edited: "文档在评审后被修改，**已豁免**（人工决定）",
    },
  }),

  // Questions
  "approval-question": () => "是否批准此计划？",
  "approval.approve": () => "批准并继续",
  "approval.adjust": () => "先调整",
  "approval.cancel": () => "取消",
  "confirmation-question": ({ tasks, path }) => `已在 ${path} 中规划 ${tasks} 个任务。下一步做什么？`,
  "confirmation.verify": () => "验证计划（推荐）",
  "confirmation.execute": () => "开始执行",
  "confirmation.review": () => "查看状态",
  "commands-question": () => "是否允许在本机运行这些命令？",
  "commands.allow": () => "允许",
  "commands.cancel": () => "取消会话",
  "edited-question": ({ paths, workers }) => `${paths.join("、")} 在 ${list(workers)} 工作期间被修改。是您改的吗？`,
  edited: () => "这可能是代理所做的修改。如果不是您改的，请撤销后重新运行会话。",
  "edited.accept": () => "是：按此修改继续",
  "edited.cancel": () => "取消会话",
  "strategy-question": () => "完成的工作应放在哪里？",
  "strategy.worktree": ({ recommended, base, path, isolate }) =>
    `独立工作树${mark(recommended)}：基于 ${base ?? "HEAD"}，位于 ${path}，Docker 隔离${isolate ? "开启" : "关闭"}`,
  "strategy.branch": ({ recommended, name }) => `新分支${mark(recommended)}：${name}`,
  "strategy.current": () => "当前分支",
  "strategy.other": () => "其他：由您命名的新分支",
  "branch-name-question": () => "新分支叫什么名字？",
  "branch-name-unusable": ({ name }) => `${markdownCode(name)} 已被占用，或不是有效的分支名。`,
  "branch-name.accept": ({ name }) => `使用 ${name}`,
  "branch-name.other": () => "其他名称",
  "baseline-question": ({ command }) =>
    `${markdownCode(command)} 在开始工作前就已失败，因此它的失败无法证明新测试有效。如何处理？`,
  "baseline.require": () => "继续：任务完成时它必须通过",
  "baseline.ignore": () => "继续，并忽略此命令",
  "baseline.retry": () => "重新运行：我已修复",
  "scope-question": ({ task, paths }) => `是否允许任务 ${task} 同时修改 ${paths.join(", ")}？`,
  "scope-reason": ({ reason, configures }) =>
    paragraphs(
      `代理的说明：${markdownText(reason)}`,
      configures.length > 0 && `**这将允许它改变测试的运行方式：** ${configures.map(markdownCode).join(", ")}`,
    ),
  "scope.allow": () => "允许",
  "scope.refuse": () => "拒绝：它必须另想办法",
  "degraded-question": ({ task }) => `无法启动代理来审计任务 ${task}。如何处理？`,
  "degraded.backfill_missing_roles": () => "重试审计",
  "degraded.switch_provider_and_retry": () => "停止，以便我选择其他宿主",
  "degraded.continue_degraded": () => "不经审计接受该任务，由我自行检查",
  "degraded.cancel_execution": () => "取消会话",
  "conflicts-question": ({ conflicts }) => `目标与现有代码存在 ${conflicts} 处冲突。如何处理？`,
  "conflicts.accept_all": () => "全部接受：按推荐方案规划",
  "conflicts.review_each": () => "逐项查看",
  "conflicts.skip": () => "跳过：交给规划者决定",
  "conflict-question": ({ area }) => `计划应如何处理 ${area}？`,
  "conflict-strategy": ({ id, recommended }) =>
    ({ refactor: "重构现有代码", adapt: "让新工作适配现有代码", isolate: "隔离新工作", defer: "推迟这一部分" })[id] +
    mark(recommended),
  "status-question": ({ tasks }) => `TODO 列表与任务文件对这些任务是否完成说法不一：${list(tasks)}。它们完成了吗？`,
  "status.keep": () => "是，已完成",
  "status.redo": () => "否，请执行",
  "clarification.other": () => "其他：用您自己的话说明",
  "clarification.skip": () => "交给规划者决定",
  "replan-question": () => "是否将这些更改应用到计划？",
  "replan.apply": () => "应用",
  "replan.adjust": () => "先调整",
  "replan.cancel": () => "保持计划不变",
  "review-question": ({ path }) => `${path} 中的设计未通过评审。如何处理？`,
  "review.fix": () => "修复这些问题（推荐）",
  "review.direct": () => "按我的指示修复",
  "review.skip": () => "跳过：豁免评审，并把问题交给代理",
  "review.cancel": () => "取消",
  "reviewer-question": ({ error }) => `无法评审该设计。如何处理？（${error}）`,
  "reviewer.retry": () => "重试",
  "reviewer.waive": () => "豁免评审并继续",
  "reviewer.cancel": () => "取消",
  "unreviewed-question": ({ path }) => `${path} 已被修改，不再是经过评审和规划的设计，而代理将会读取它。如何处理？`,
  "unreviewed.waive": () => "豁免对我的修改的评审并继续",
  "unreviewed.retry": () => "重新检查：我已撤销修改",
  "unreviewed.cancel": () => "取消",
  ...interviewPages({
    round: (number) => `第 ${number} 轮`,
    areas: { "technical-detail": "技术细节", "edge-cases": "边界情况", performance: "性能" },
  }),
  "interview-recommended": ({ label }) => label + mark(true),
  "interview.other": () => "其他：用您自己的话说明",
  "interview-end-question": () => "这些信息是否足以继续？",
  "interview-end.sufficient": () => "够了：进入下一步",
  "interview-end.continue": () => "还不够：请再提问",
  "interview-areas-question": () => "下一轮应涵盖哪些方面？",
  "interview-areas.other": () => "其他：由您指定的方面",
  "dialog-skip": () => "暂不回答",
  "dialog-details": ({ label }) => `${label}：请提供详情`,
  "dialog-blank": () => "请输入回答，或按 Esc 暂不回答。",
  "dialog-type": ({ label }) => `${label}：请输入详情作为回答。`,
  "dialog-needs-text": () => "需要填写详情",
  "dialog-several": () => "可多选。",
  "dialog-more": () => "更多选项",
  "dialog-more-hint": () => "显示其余选项",
  "dialog-not-now": () => "稍后再说",
  "dialog-not-sure": () => "不确定",
  "dialog-open-hint": () => "暂不回答此问题",

  // Progress
  "progress-completed": ({ step, action, done, total }) => `✅ 第 ${step} 步已完成（${done}/${total}）：${action}`,
  "progress-skipped": ({ step, action }) => `⏭️ 第 ${step} 步已跳过：${action}`,
  "progress-untimed": () => "未计时",
  "progress-checklist": ({ done, total }) => `待办 ${done}/${total}`,
  "progress-step": ({ step, action }) => `第 ${step} 步：${action}`,
  "progress-more": ({ steps }) => `另有 ${steps} 个步骤未显示`,
  "progress-closing": ({ total, sum, wall }) =>
    `✅ 计划完成：${total} 个步骤全部完成，没有剩余工作。\n⏱️ 各步骤合计 ${sum}，从开始到结束 ${wall}`,
  "check-in-times": ({ started, elapsed }) => `开始于 ${started} UTC，已用时 ${elapsed}`,
  "check-in-columns": () => "| # | 步骤 | 状态 |",
  "check-in-done": () => "✅ 已完成",
  "check-in-running": () => "⏳ 进行中",
  "check-in-waiting": () => "🕐 等待中",

  // Why a run stopped
  "question-open": ({ text }) => `正在等待回答：${text}`,
  "ready-to-resume": () => "可以继续了。请重新运行会话。",
  interrupted: () => "上次运行被中断。重新运行会话即可继续，已完成的任务会保留。",
  aborted: () => "运行已停止。重新运行会话即可继续，已完成的任务会保留。",
  cancelled: ({ by }) => `已由 ${by} 取消。`,
  "plan-only": () => "计划已批准，本次运行仅用于规划。运行会话即可执行。",
  "plan-blocked": ({ problems }) => `计划无法运行。请修正后重新运行。\n${bullets(problems)}`,
  "tasks-blocked": ({ tasks }) =>
    `受阻：${list(tasks)}。将任务设为 pending 以重试，或设为 skipped 或 completed，然后重新运行会话。`,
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
  "cost-unknown": () => "有代理未报告费用，因此无法遵守费用上限。请取消上限（--max-cost none）并重新运行会话。",
  "no-commits": () => "仓库中没有提交，而任务需要从提交开始。请先提交一次，然后重新运行会话。",
  "branch-exists": ({ branch }) => `分支 ${branch} 已存在。请换一个名称，然后重新运行会话。`,
  "no-base-branch": ({ base }) => `分支 ${base} 不存在。请修正 worktreeBaseBranch，然后重新运行会话。`,
  "git-refused": ({ refusal }) =>
    `Git 拒绝更新您的工作区，其中的内容未被改动。请解决此问题后重新运行会话。\n${refusal}`,
  "setup-broken": ({ command, tail }) =>
    `即使没有任何任务的改动，${markdownCode(command)} 也无法准备好工作区。请修复它或更改 \`setup\`，然后重新运行会话。\n${tail.trim()}`.trim(),
  "switch-host": () => "请使用能够审计的宿主重新运行会话。",
  "steps-replan-rejected": () => "计划保持不变，工作已停止。重新运行会话即可按原计划继续。",
  "steps-still-blocked": ({ steps }) =>
    `计划保持不变，工作停在第 ${list(steps)} 步。请重新规划，将该步骤设为 pending、skipped 或 completed，或取消会话。`,

  // Notices
  landing: ({ git, branch, worktree }) =>
    git
      ? `完成的任务将合入${branch ? `分支 ${branch}` : "游离的 HEAD"}${worktree ? `，位于 ${worktree}` : ""}。`
      : "这里不是 git 仓库，因此任务将就地逐个运行。",
  verified: ({ verdict, findings, unassessed = [], path }) =>
    `结论：${verdict}，发现 ${findings} 个问题。${unassessed.length > 0 ? `维度 ${unassessed.join(", ")} 未经评审者评估。` : ""}${path ? `详见 ${path}。` : ""}`,
  finished: ({ branch, base, verified, kept }) =>
    `${branch} 已合并到 ${base}${verified ? "，其命令再次通过" : ""}。${kept ? `无法删除它：${kept}` : ""}`,
  archived: ({ folder }) => (folder ? `已归档到 ${folder}。` : "已归档。没有需要移动的文件夹。"),
  "plan-edited": ({ path }) => `${path} 已更改，其中的计划将取代原计划，并需要批准。`,
  "status-edited": ({ path }) => `在 ${path} 中修改状态不会影响会话。请使用 "task set"。`,
  "document-edited": ({ path }) => `${path} 被手动修改过。它将保持原样，会话不会采用其内容。`,
  "conflicts-skipped": ({ risk }) => `冲突风险为 ${risk}，因此未分析冲突。`,
  "conflicts-failed": () => "冲突分析失败，将在没有该分析的情况下制定计划。",
  "tasks-grouped": ({ before, after }) => `已合并上下文相同的任务：从 ${before} 个变为 ${after} 个。`,
  "proposals-due": () => "运行此计划时，规划者会先提议缺少的命令和路径，再由您批准。",
  "proposals-failed": () => "没有提议出有效的命令或路径，因此计划将按原样运行。",
  "carried-over": ({ session, tasks }) =>
    `会话 ${session} 已完成 ${list(tasks)}。如需重做某个任务，请将其设为 pending。`,
  "replan-dropped": ({ error }) => `重新规划已放弃，计划保持不变。${error}`,
  "strategy-fixed": ({ strategy }) => `本会话已按策略 ${strategy} 开始工作，策略不再更改。`,
  "progress-missed": ({ path, tasks }) => `${path} 已更改，因此无法在其中标记：${list(tasks)}。`,
  "progress-failed": ({ path, error }) => `无法将进度写入 ${path}：${error}`,
  replanned: ({ changes }) => `计划已更改。\n${bullets(changes)}`,
  "replan-empty": ({ reason, scope }) =>
    `规划者${scope === "comprehensive" ? "" : `在范围 ${scope} 内（可用 --scope 更改）`}未提议任何更改：${reason}`,
  "step-blocked": ({ id, action }) => `第 ${id} 步无法按计划进行，因此不再开始后续步骤：${markdownText(action)}`,
  "design-context-used": ({ folder }) => `将使用 ${folder} 中的上下文，不再进行探索。`,
  "design-complexity": ({ complexity }) => `目标的复杂度评定为“${complexities[complexity]}”。`,
  "design-written": ({ path }) => `设计已写入 ${path}。`,
  "design-review-passed": ({ review }) => `设计通过了第 ${review} 次评审。`,
  "design-review-failed": ({ review, budget, errors, trend }) =>
    `第 ${review} 次评审（最多 ${budget} 次）发现 ${errors} 个错误。${trend ? trends[trend] : ""}`,
  "design-review-waived": ({ reviews, path }) =>
    `设计经 ${reviews} 次评审仍未通过，评审已豁免。未解决的问题记录在 ${path} 中，并会交给代理。`,
  "plan-reason": ({ reason }) =>
    ({
      "reads-only": "此操作不做任何更改，无需计划。",
      typo: "按您的要求修正一行之内的笔误，无需计划。",
      "changes-files": "此操作会更改文件，需要经批准的计划。",
      "changes-state": "此命令可能造成更改，需要经批准的计划。",
      design: "这是设计决策，需要经批准的计划。",
      document: "此操作会生成文档，需要经批准的计划。",
      delegates: "此操作会把工作交给其他代理，需要经批准的计划。",
      "several-steps": "此操作包含多个步骤，需要经批准的计划。",
      doubt: "无法确定此操作不做更改，需要经批准的计划。",
    })[reason],
  "plan-not-skipped": () => "简短的计划片刻就能读完，还能在动手之前发现误解，所以先看计划。",
  "context-advisory": () => "此对话可能已占用大量上下文。建议压缩对话，或开始新的会话。",
};
