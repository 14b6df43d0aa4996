import { bullets, markdownCode, markdownText } from "../../base/markdown.ts";
import type { Catalogue } from "../message.ts";
import { complexities, list } from "./words.ts";

const trends = {
  converging: "错误正在减少。",
  stalled: "警告：评审停滞，错误数与上次相同。",
  oscillating: "警告：错误减少后又增多了。",
  diverging: "警告：错误正在增多。",
};

export const notices: Partial<Catalogue> = {
  "landing-base": ({ base, current }) => `它从 ${base} 开始，而不是您当前检出的 ${current}。`,
  "strategy-unclear": ({ problem }) => `无法按您的回答执行，请重新选择。${problem}`.trim(),
  landing: ({ git, branch, worktree }) =>
    git
      ? `完成的任务将合入${branch ? `分支 ${branch}` : "游离的 HEAD"}${worktree ? `，位于 ${worktree}` : ""}。`
      : "这里不是 git 仓库，因此完成的任务将写入此文件夹。",
  verified: ({ verdict, findings, unassessed = [], path }) =>
    `结论：${verdict}，发现 ${findings} 个问题。${unassessed.length > 0 ? `维度 ${unassessed.join(", ")} 未经评审者评估。` : ""}${path ? `详见 ${path}。` : ""}`,
  finished: ({ branch, base, verified, kept, isEmpty }) =>
    (isEmpty
      ? `${branch} 没有可合并的内容，${base} 保持不变。`
      : `${branch} 已合并到 ${base}${verified ? "，其命令再次通过" : ""}。`) + (kept ? `无法删除它：${kept}` : ""),
  "documents-failed": ({ error, folder }) => `无法写入 ${folder} 中的文档：${error}`,
  "ask-failed": ({ error }) => `问题仍未回答：${error}`,
  "design-context-unreadable": ({ path }) => `${path} 不是 JSON 对象，因此保持原样且未被使用。`,
  "replan-unknown-task": ({ task }) =>
    `计划中没有任务 ${JSON.stringify(task)}，因此没有重新规划。请指定计划中的任务，或不指定。`,
  "task-file-edited": ({ path }) => `${path} 被手动修改过。它保持原样，下一次运行会采纳它。`,
  "task-status-edited": ({ task, status }) => `任务文件中的状态不起作用，${task} 仍是 ${status}。请使用 "task set"。`,
  "task-field-unread": ({ task, field, meant }) =>
    `${task} 文件中的 ${JSON.stringify(field)} 保存在其 meta 中，不起作用。你是指 "${meant}" 吗？`,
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
  "other-setup": () =>
    "可用 plangate.yaml 中的 `setup` 选择其他命令。设为 `setup: []` 则不安装任何东西，Python 会使用你自己环境中的软件包。",
  "lacks-tool": () => "请安装缺少的程序，或把安装命令加入 `setup`。",
  "lacks-file": ({ name }) =>
    `${markdownCode(name)} 只在你的文件夹中而不在 git 中，因此工作区里没有它。请把它写入 plangate.yaml 的 \`copy\` 或 .worktreeinclude，或者提交它。`,
  "lacks-variable": ({ name }) =>
    `请在启动 plangate 的环境中设置 ${markdownCode(name)}，或把设置它的文件写入 \`copy\`。如果某个任务会使它不再必需，请在该任务的描述中写明它。`,
  "lacks-isolation": ({ name }) =>
    `${markdownCode(name)} 会运行你文件夹中的代码，或改动你自己的环境。请在启动 plangate 之前激活该环境，并只写程序名，如 \`python -m pytest\`。这样每个检出都会有一个能使用你的软件包的独立环境。`,
  "lacks-service": ({ name }) =>
    `有服务没有响应${name && ` (${name})`}。请自行启动，或在 \`setup\` 中用 \`docker compose up -d\` 之类的命令启动。如果某个任务会提供它，请在该任务的描述中写明它。`,
  "known-failures": ({ command, tests }) =>
    `${markdownCode(command)} 在任何工作开始前就失败，因此不归咎于任何任务。\n${bullets(tests)}`.trim(),
  unmet: ({ task }) => `计划承诺的命令未通过，任务 ${task} 将尝试修复。`,
  "hook-changed": ({ task, paths }) => `任务 ${task} 合入时，pre-commit 钩子在审计之后改写了 ${list(paths)}。`,
  "end-checks-passed": ({ commands }) => `留到最后运行的检查没有发现新的失败：${list(commands.map(markdownCode))}。`,
  repairing: ({ task }) => `任务 ${task} 破坏了原本正常的内容，将尝试修复。`,
  proof: ({ proved, others, failing, removed, commands }) =>
    [
      proved > 0 && `${proved} 个新测试先失败后通过`,
      others > 0 && `${others} 个测试通过`,
      proved + others + failing === 0 && `${commands} 条命令通过（仅凭退出码）`,
      failing > 0 && `${failing} 个失败`,
      removed > 0 && `移除 ${removed} 个`,
    ]
      .filter(Boolean)
      .join("; "),
  "host-wait": ({ text, time, left }) => `${text}\n运行将在 ${left} 后（${time} UTC）自动继续。`,
  "wait-too-long": ({ time, limit }) =>
    `下一次尝试要到 ${time} UTC，而一次运行最多等待宿主 ${limit}（timeouts.wait）。请届时重新运行会话，已完成的工作会保留。`,
  "host-fallback": ({ text, role, host, time }) => `${text}\n在 ${time} UTC 之前，${role} 代理改在 ${host} 上运行。`,
  undone: ({ tasks }) => `已撤销并跳过：${list(tasks)}。`,
  "undo-kept": ({ task }) => `${task} 已保留。`,
  "undo-nothing": ({ task }) => `${task} 在分支上没有工作成果，因此未撤销任何内容。`,
  "undo-conflict": ({ task, paths }) =>
    `无法撤销 ${task}，因为之后的提交修改了 ${list(paths)} 的相同行。未做任何更改。请先撤销之后的工作，或用 tell 告诉该任务要移除什么。`,
  "replan-after-workers": () => "正在运行的任务完成工作后才开始重新规划。在此期间不会启动或合入任何任务。",
  "unmerged-work": ({ session, branch }) =>
    `会话 ${session} 在 ${branch} 上有你的检出中没有的工作，本计划看不到它。若要在其基础上继续，请先 finish 或 replan 该会话。`,
  "design-waived-finding": ({ issues }) => `设计评审已被豁免${issues > 0 ? `，仍有 ${issues} 个问题未解决` : ""}。`,
};
