import { listWith } from "../list-with.ts";

export const list = listWith((left) => ` 及另外 ${left} 项`);
export const complexities = { trivial: "简单", standard: "标准", complex: "复杂", massive: "庞大" };
export const units = { task: "任务", step: "步骤", milestone: "里程碑" };
