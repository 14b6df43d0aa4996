import { listWith } from "../list-with.ts";

export const list = listWith((left) => ` 외 ${left}개`);
export const complexities = { trivial: "단순", standard: "보통", complex: "복잡", massive: "대규모" };
export const units = { task: "작업", step: "단계", milestone: "마일스톤" };
