import { table } from "../../base/markdown.ts";
import type { configureWords } from "../en/words.ts";

type Words = typeof configureWords;
type DecisionKey = keyof Words["decisions"];
type ResolvedDecisions = Record<DecisionKey, { value: string | boolean; source: keyof Words["sources"] }>;

export function configurePages(words: Words) {
  const shown = (value: string | boolean) => (typeof value === "string" ? value : value ? words.yes : words.no);
  return {
    configuration: ({ decisions }: { decisions: Partial<ResolvedDecisions> }) =>
      table(
        words.header,
        Object.entries(decisions).map(([key, { value, source }]) => [
          words.decisions[key as DecisionKey],
          shown(value),
          words.sources[source],
        ]),
      ),
    "decision-question": ({ key }: { key: DecisionKey }) => words.questions[key],
    "decision-choice": ({ key, value, current }: { key?: DecisionKey; value: string | boolean; current: boolean }) => {
      const meanings: Partial<Record<DecisionKey, Record<string, string>>> = words.meanings;
      const meaning = key && meanings[key]?.[String(value)];
      return `${shown(value)}${current ? ` (${words.current})` : ""}${meaning ? `: ${meaning}` : ""}`;
    },
  };
}
