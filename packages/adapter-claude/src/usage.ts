import type { SDKResultMessage } from "@anthropic-ai/claude-agent-sdk";
import type { Usage } from "@plangate/core";

/** Gives each turn's usage. Claude Code reports running totals; its own figure for a turn leaves out compaction. */
export function usageMeter(): (result: SDKResultMessage) => Usage {
  let before = { inputTokens: 0, outputTokens: 0, cost: 0 };
  return ({ modelUsage, total_cost_usd }) => {
    const total = { inputTokens: 0, outputTokens: 0, cost: total_cost_usd };
    for (const model of Object.values(modelUsage)) {
      total.inputTokens += model.inputTokens + model.cacheReadInputTokens + model.cacheCreationInputTokens;
      total.outputTokens += model.outputTokens;
    }
    // A result that reports a crash may hold zeros in place of the totals, and so does one whose API counts nothing.
    if (total.inputTokens <= before.inputTokens) return {};
    const usage = {
      inputTokens: total.inputTokens - before.inputTokens,
      outputTokens: total.outputTokens - before.outputTokens,
      cost: total.cost - before.cost,
    };
    before = total;
    return usage;
  };
}
