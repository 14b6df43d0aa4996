import type { diff as english } from "../en/diff.ts";

const named = (ids: string[]) => ids.join(", ") || "无";

export const diff = {
  "diff-design": () => "设计",
  "diff-goal": ({ goal }) => `目标现为 ${goal}。`,
  "diff-added": ({ id, title }) => `新增 ${id}：${title}。`,
  "diff-removed": ({ id, title }) => `删除 ${id}：${title}。`,
  "diff-order": () => "任务的排列顺序已改变。",
  "diff-waits": ({ id, was, now }) =>
    was ? `${id} 现在等待：${named(now)}（原为：${named(was)}）。` : `${id} 等待：${named(now)}。`,
  "diff-set": ({ id, field, value }) => `${id}：${field} 设为 ${value}。`,
  "diff-unset": ({ id, field }) => `${id}：${field} 不再设置。`,
  "diff-gains": ({ id, field, items }) => `${id}：${field} 增加 ${items}。`,
  "diff-loses": ({ id, field, items }) => `${id}：${field} 去掉 ${items}。`,
  "diff-rearranged": ({ id, field }) => `${id}：${field} 内容不变，顺序已调整。`,
  "diff-meta": ({ id, key }) => `${id}：meta 中的 ${key} 已更改。`,
} satisfies typeof english;
