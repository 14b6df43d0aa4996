import { listWith } from "../list-with.ts";

export const list = listWith((left) => ` e mais ${left}`);
export const reviewCount = (reviews: number): string => `${reviews} ${reviews === 1 ? "revisão" : "revisões"}`;
export const complexities = { trivial: "trivial", standard: "padrão", complex: "alta", massive: "muito alta" };
export const units = { task: "tarefa", step: "etapa", milestone: "marco" };
