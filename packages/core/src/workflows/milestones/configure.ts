import { z } from "zod";
import type { Job } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import type { Change } from "../../kernel/records.ts";
import { need } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { runTable } from "../../kernel/tables.ts";
import { message } from "../../messages/message.ts";
import type { DecisionKey } from "../../queue/pipeline/decisions.ts";
import { allowedValues, type Decisions, decisionKeys } from "../../queue/pipeline/decisions.ts";
import { chooseSettings } from "../../session/choose-settings.ts";
import { gate } from "../../session/gate.ts";
import { option } from "../../session/option.ts";
import { configurationNote, resolveDecisions, storeConfiguration } from "./configuration.ts";

const Values = z.record(z.string(), z.union([z.string(), z.boolean()]));

const phase = definePhase({
  name: "configure",
  // There are `answers` once the person has chosen to change the decisions.
  state: z.object({ previous: Values, answers: Values.optional() }),
  result: z.null(),
  next({ previous, answers }, { go, done, session: { records, settings } }) {
    if (records.get(configurationNote)) return done(null);
    const decisions = resolveDecisions(need(records, runTable), previous, answers);
    const keys = decisionKeys.filter(
      (key) => key !== "analysis_boundaries" || settings.milestones.workflowKind === "analysis",
    );
    if (!answers) {
      // A separation that nothing declares is no value to keep: Discover asks for it.
      const shown = Object.entries(decisions).filter(
        ([key, { source }]) =>
          source !== "built_in_default" || keys.some((each) => each === key && each !== "worker_separation"),
      );
      const text = message("configuration-question");
      return gate({
        kind: "configuration",
        text,
        body: message("configuration", { decisions: Object.fromEntries(shown) }),
        subject: [text, message("configuration", { decisions })],
        options: [option("configuration", "reuse", "go"), option("configuration", "change", "change")],
        yes: "reuse",
      }).map(({ value }) =>
        value === "reuse" ? done(null, storeConfiguration(decisions)) : go({ previous, answers: {} }),
      );
    }

    const settle = done(null, storeConfiguration(decisions, Object.keys(answers)));
    const key = keys.find((each) => !(each in answers));
    if (!key) return settle;
    // What a policy takes is no choice of the person's, so the rest keep their sources.
    return askDecision(key, decisions[key].value).map((chosen) =>
      chosen === undefined ? settle : go({ previous, answers: { ...answers, [key]: chosen } }),
    );
  },
});

/** Gives the person's choice, or nothing if a policy kept the current value. */
function askDecision<Key extends DecisionKey>(key: Key, current: Decisions[Key]): Job<Decisions[Key] | undefined> {
  const choices = [current, ...allowedValues(key).filter((choice) => choice !== current)] as Decisions[Key][];
  return gate({
    kind: key.replaceAll("_", "-"),
    text: message("decision-question", { key }),
    options: choices.map((value) => ({
      id: String(value),
      intent: "go" as const,
      label: message("decision-choice", { key, value, current: value === current }),
    })),
    yes: String(current),
  }).map(({ value, by }) => ("person" in by ? choices.find((choice) => String(choice) === value) : undefined));
}

/** For a feature that turns out to be an analysis: the question that a person who changed the decisions was spared. */
export function askBoundaries({ records, settings }: Session): Job<Change> | undefined {
  const configuration = records.get(configurationNote);
  const key = "analysis_boundaries";
  if (!configuration?.asked || configuration.asked.includes(key)) return undefined;
  const asked = [...configuration.asked, key];
  return askDecision(key, settings.milestones.analysisBoundaries).map((analysisBoundaries) => (draft) => {
    draft.put(configurationNote, { ...configuration, asked });
    if (analysisBoundaries) chooseSettings({ milestones: { analysisBoundaries } })(draft);
  });
}

/** Settles the cycle's decisions, unless it has them already. `previous` are the last cycle's. */
export function configure(previous: Partial<Decisions>): Job<null> {
  return phase({ previous });
}
