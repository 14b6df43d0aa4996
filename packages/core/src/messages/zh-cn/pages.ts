import { markdownText, paragraphs } from "../../base/markdown.ts";
import { conflictPages } from "../layouts/conflicts.ts";
import { designPages } from "../layouts/design.ts";
import { documentPages } from "../layouts/document.ts";
import { planPages } from "../layouts/plan.ts";
import { replanPages } from "../layouts/replan.ts";
import { stepsPages } from "../layouts/steps.ts";
import type { Catalogue } from "../message.ts";
import { finding } from "./findings.ts";
import { complexities, units } from "./words.ts";

export const pages: Partial<Catalogue> = {
  ...planPages({
    title: (goal) => `计划：${goal}`,
    doneWhen: "完成标准：",
    decisions: "规划者的决定",
    risks: "风险",
    after: (tasks) => `在 ${tasks} 之后`,
    writes: (paths) => `写入 ${paths}`,
    writesAny: "可写入任何文件，因此单独运行",
    writesMore: "也可能写入其他文件，审计时会列出",
    proposed: "含有规划者提议的路径或命令",
    configures: (paths) => `**可能修改测试配置：** ${paths}`,
    undeclared: (paths) => `修改 ${paths} 前必须询问，计划未将其列入 \`configures\``,
    runs: (command) => `运行 ${command}`,
    inFolder: (command, folder) => `${command}（在 ${folder} 中）`,
    prints: (command, text) => `${command}，必须输出 ${text}`,
    realTest: (command) => `之后运行真实测试 ${command}`,
    validator: (name) => `之后由人测试：将询问 ${name}`,
    unverified: "没有命令，因此不会得到验证",
    commit: (text) => `提交信息：${text}`,
    breaksChecks: "**可能使项目检查暂时失败**，由后续任务修复",
    checks: "必须继续通过的项目检查",
    atEnd: (command) => `${command}（仅在最后运行）`,
    uncommitted: "任务可能写入的未提交文件",
    uncommittedNote: "代理从最近一次提交开始工作，看不到也不会改动这些更改。",
    findings: "发现的问题",
    reviewers: (roles) => `每个任务的成果还须通过以下评审者：${roles}。`,
    finding,
    severities: { critical: "严重", high: "高", medium: "中", low: "低" },
    statuses: { completed: "已完成", skipped: "已跳过", blocked: "受阻", failed: "失败" },
    total: (tasks, workers, unit) => `共 ${tasks} 个${units[unit]}；若无失败重试，需要 ${workers} 个代理。`,
    blocked: "**严重问题修正之前，此计划无法运行。**",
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
  ...documentPages({
    title: (path) => `${path} 各部分的去向`,
    fates: { finished: "文档中已完成", background: "背景信息", done: "**规划者称已完成**", "left-out": "**未纳入**" },
    needsPerson: "有些工作仅凭规划者的判断而没有任务，因此须由人来决定。",
  }),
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
};
