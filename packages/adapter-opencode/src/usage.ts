import type { Usage } from "@plangate/core";
import { z } from "zod";

const Totals = z.object({
  cost: z.number(),
  tokens: z.object({
    input: z.number(),
    output: z.number(),
    reasoning: z.number(),
    cache: z.object({ read: z.number(), write: z.number() }),
  }),
});

/** Gives each turn's usage from the session's running totals. A reply's own figures cover only its last response. */
export function usageMeter(): (session: unknown) => Usage {
  let before = { inputTokens: 0, outputTokens: 0, cost: 0 };
  return (session) => {
    const { tokens, cost } = Totals.parse(session);
    const total = {
      inputTokens: tokens.input + tokens.cache.read + tokens.cache.write,
      outputTokens: tokens.output + tokens.reasoning,
      cost,
    };
    const inputTokens = total.inputTokens - before.inputTokens;
    const outputTokens = total.outputTokens - before.outputTokens;
    const spent = total.cost - before.cost;
    before = total;
    // OpenCode writes zero for tokens that the API did not count, and for a price that it does not know.
    return inputTokens + outputTokens > 0 ? { inputTokens, outputTokens, ...(spent > 0 && { cost: spent }) } : {};
  };
}
