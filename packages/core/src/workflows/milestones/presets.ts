import type { Approach } from "../../plan/plan.ts";
import type { Settings } from "../../settings/settings.ts";

interface Preset {
  name: "tdd" | "implement-only" | "analysis";
  /** In order, under the names that the `.pipeline/` files use. */
  steps: readonly string[];
  /** The approach by which execution takes those steps. */
  approach: Approach;
}

export const presets: Record<Preset["name"], Preset> = {
  tdd: {
    name: "tdd",
    steps: ["write_tests", "review_tests", "run_tests_red", "implement", "run_tests_green", "review_code"],
    approach: "tdd",
  },
  "implement-only": { name: "implement-only", steps: ["implement", "run_tests", "review_code"], approach: "direct" },
  analysis: {
    name: "analysis",
    steps: ["define_question", "gather_context", "hypothesize", "experiment", "interpret", "conclude"],
    approach: "direct",
  },
};

/** The kind of work decides, so a preset that an earlier cycle saved never turns building into analysis or back. */
export function presetFor(workflowKind: "build" | "analysis", { milestones }: Settings): Preset {
  if (workflowKind === "analysis") return presets.analysis;
  return milestones.preset === "implement-only" ? presets["implement-only"] : presets.tdd;
}
