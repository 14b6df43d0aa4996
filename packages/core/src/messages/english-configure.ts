import type { DecisionKey, ResolvedDecisions } from "../workflows/milestones/configuration.ts";
import { table } from "../base/markdown.ts";

const configureWords = {
  header: ["Decision", "Value", "Source"],
  current: "current",
  yes: "yes",
  no: "no",
  decisions: {
    automation_level: "Automation",
    subagent_authorization: "Subagents",
    acceptance_mode: "Acceptance",
    pr_remote_write_policy: "Writes to pull requests",
    full_regression: "Full regression",
    analysis_boundaries: "Analysis boundaries",
    worker_separation: "Worker separation",
  },
  questions: {
    automation_level: "How much should run without asking?",
    subagent_authorization: "May work be given to subagents?",
    acceptance_mode: "Is a milestone accepted on its audit (auto), or by you (manual)?",
    pr_remote_write_policy: "When may other tools write to a pull or merge request?",
    full_regression: "Should the project's whole test suite be run as well?",
    analysis_boundaries: "May an analysis change code: never (manual), if you agree (hybrid), or freely (auto)?",
    worker_separation: "How strictly are testing, implementing and auditing kept apart?",
  },
  sources: {
    cycle_explicit: "chosen for this cycle",
    previous_cycle_snapshot: "the last cycle",
    project_config: "the project's settings",
    global_config: "your global settings",
    built_in_default: "the default",
  },
};

export function configurePages(words: typeof configureWords) {
  const shown = (value: string | boolean) => (typeof value === "string" ? value : value ? words.yes : words.no);
  return {
    configuration: ({ decisions }: { decisions: ResolvedDecisions }) =>
      table(
        words.header,
        Object.entries(decisions).map(([key, { value, source }]) => [
          words.decisions[key as DecisionKey],
          shown(value),
          words.sources[source],
        ]),
      ),
    "decision-question": ({ key }: { key: DecisionKey }) => words.questions[key],
    "decision-choice": ({ value, current }: { value: string | boolean; current: boolean }) =>
      current ? `${shown(value)} (${words.current})` : shown(value),
  };
}

export const englishConfigure = {
  ...configurePages(configureWords),
  "configuration-question": () => "Use these settings for this cycle?",
  "configuration.reuse": () => "Use them",
  "configuration.change": () => "Change them, one by one",
};
