import { z } from "zod";
import type { Job } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import { need } from "../../kernel/records.ts";
import { runTable } from "../../kernel/tables.ts";
import { message } from "../../messages/message.ts";
import { allowedValues, type Decisions, decisionKeys } from "../../queue/pipeline/decisions.ts";
import { gate } from "../../session/gate.ts";
import { option } from "../../session/option.ts";
import { configurationNote, resolveDecisions, storeConfiguration } from "./configuration.ts";

const Values = z.record(z.string(), z.union([z.string(), z.boolean()]));

const phase = definePhase({
  name: "configure",
  // There are `answers` once the person has chosen to change the decisions.
  state: z.object({ previous: Values, answers: Values.optional() }),
  result: z.null(),
  next({ previous, answers }, { go, done, session: { records } }) {
    if (records.get(configurationNote)) return done(null);
    const decisions = resolveDecisions(need(records, runTable), previous, answers);
    if (!answers) {
      return gate({
        kind: "configuration",
        text: message("configuration-question"),
        body: message("configuration", { decisions }),
        options: [option("configuration", "reuse", "go"), option("configuration", "change", "change")],
        yes: "reuse",
      }).map(({ value }) =>
        value === "reuse" ? done(null, storeConfiguration(decisions)) : go({ previous, answers: {} }),
      );
    }

    const key = decisionKeys.find((each) => !(each in answers));
    if (!key) return done(null, storeConfiguration(decisions));
    const current = decisions[key].value;
    const choices = [current, ...allowedValues(key).filter((choice) => choice !== current)];
    return gate({
      kind: key.replaceAll("_", "-"),
      text: message("decision-question", { key }),
      options: choices.map((value) => ({
        id: String(value),
        intent: "go" as const,
        label: message("decision-choice", { value, current: value === current }),
      })),
      yes: String(current),
    }).map(({ value, by }) => {
      // What a policy takes is no choice of the person's, so the rest keep their sources.
      if ("policy" in by) return done(null, storeConfiguration(decisions));
      const chosen = choices.find((choice) => String(choice) === value) ?? current;
      return go({ previous, answers: { ...answers, [key]: chosen } });
    });
  },
});

/** Settles the cycle's seven decisions, unless it has them already. `previous` are the last cycle's. */
export function configure(previous: Partial<Decisions>): Job<null> {
  return phase({ previous });
}
