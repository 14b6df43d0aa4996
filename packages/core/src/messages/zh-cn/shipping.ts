import type { Catalogue } from "../message.ts";

export const shipping: Partial<Catalogue> = {
  "hook-base": ({ hook }) =>
    `即使没有本会话的改动，${hook} 钩子也会失败，因此提交将不经其同意合入，并标记为 hook-skipped。`,
  "hook-unavailable": ({ hook }) => `${hook} 钩子无法运行，因此提交将不经它合入，并标记为 hook-skipped。`,
  "commit-message-question": () => "commit-msg 钩子拒绝了这条提交信息。应该怎么写？",
  "commit-message.reword": () => "使用我写的提交信息",
  "commit-message.skip": () => "按原样提交",
  "push-question": ({ branch, remote }) => `将 ${branch} 推送到 ${remote} 吗？`,
  "pull-request-question": ({ base }) => `用这段文字创建或更新合入 ${base} 的拉取请求吗？`,
  "remote.approve": () => "是",
  "remote.cancel": () => "否",
  pushed: ({ branch, remote }) => `${branch} 已推送到 ${remote}。`,
  "base-unpushed": ({ base, commits }) => `其中包含 ${base} 上此前未推送到任何远程仓库的 ${commits} 个提交。`,
  "pull-request": ({ url, isNew }) => `拉取请求已${isNew ? "创建" : "更新"}：${url}`,
  "no-gh": ({ base }) =>
    `创建拉取请求需要 gh 和 GitHub 上的远程仓库。请用上面的标题和正文自行创建合入 ${base} 的拉取请求。`,
  "pr-goal": () => "目标",
  "pr-tasks": () => "任务",
  "pr-proof": ({ proof }) => `证据：${proof}`,
  "pr-flags": ({ flags }) => `标记：${flags.join("、")}`,
  "pr-removed": ({ tests }) => `已移除的测试：${tests}`,
  "pr-not-done": ({ status }) => `未包含：状态为 ${status}。`,
  "pr-more": ({ tasks }) => `另有 ${tasks} 个任务因篇幅所限未列出。`,
};
