import { z } from "zod";
import { paragraphs } from "../../base/markdown.ts";
import { contractUnder } from "../../execution/contract.ts";
import type { Job } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import type { Session } from "../../kernel/session.ts";
import { message } from "../../messages/message.ts";
import { interview } from "../../planning/interview/interview.ts";
import type { InterviewRequest } from "../../planning/interview/interview-record.ts";
import { queueEffect } from "../../queue/effects.ts";
import { appendFeatures, newFeatureIds, type Queue, QueueSchema } from "../../queue/queue.ts";
import { proposalGate } from "../../session/proposal-gate.ts";
import { requireReply } from "../../workers/ask-worker.ts";
import { settleWorkers } from "./authorization.ts";
import { defaultsFor, remainingTable } from "./batch-queue.ts";
import { Discovery, discoveryAssignment, injectedContext } from "./discovery.ts";
import { milestonesRecord, updateMilestones } from "./milestones-record.ts";
import { selectProfiles } from "./profiles.ts";

const State = z.object({
  summary: Discovery.optional(),
  feedback: z.string().optional(),
  /** With the summary's features at its end. */
  queue: QueueSchema.optional(),
});

const discovering = definePhase({
  name: "discover",
  state: State,
  result: z.enum(["confirmed", "cancelled"]),
  next({ summary, feedback, queue }, { go, done, session }) {
    const record = milestonesRecord(session.records);
    const { batch } = session.settings.milestones;
    if (!record.rounds) return interview(agendaFor(session)).map((rounds) => go({}, updateMilestones({ rounds })));
    if (!record.staffed) return settleWorkers().map(() => go({}, updateMilestones({ staffed: true })));
    if (!summary || feedback !== undefined) {
      const assignment = discoveryAssignment(session, { earlier: summary, feedback });
      return requireReply(assignment).map((reply) => go({ summary: reply }));
    }
    if (!queue) {
      const draft = (read: Queue | null) => go({ summary, queue: withFeatures(session, summary, read) });
      return batch ? queueEffect("readQueue", () => ({})).map(draft) : draft(null);
    }

    const { features: _, ...discovery } = summary;
    const features = queue.features.slice(-summary.features.length);
    const table = batch ? [remainingTable(queue)] : [];
    return proposalGate({
      kind: "discovery",
      text: message("discovery-question"),
      body: { ...message("discovery", { ...discovery, features, batch }), more: table },
      options: ["confirm", "adjust", "cancel"],
      unattended: summary.missing.length === 0,
    }).map(({ value, text = "" }) => {
      if (value === "adjust") return go({ summary, feedback: text });
      return value === "cancel"
        ? done("cancelled")
        : done("confirmed", updateMilestones({ discovery: { ...discovery, batch }, features }));
    });
  },
});

/** The interview, the questions on workers, and a summary with the real test, which the person confirms. */
export function discover(): Job<"confirmed" | "cancelled"> {
  return discovering({});
}

const roundsAt = { low: 2, medium: 3, high: 5 };

function agendaFor({ records, settings }: Session): InterviewRequest {
  const { depth, minRounds = 0, explicitConfirm, batch } = settings.milestones;
  const round = (category: string, ...names: string[]) => ({ category, topics: names.map((name) => ({ name })) });
  const first = ["task category", "desired effect", "verification method"].map((name) => ({ name, required: true }));
  return {
    findings: [],
    rounds: [
      { category: "The big questions", topics: first },
      ...(batch
        ? [
            round(
              "The features",
              "their order, and which to ask about before starting",
              "which needs which",
              "where each ends",
            ),
          ]
        : []),
      round("The real test", "validation criteria", "stand-ins", "ambiguities"),
      round("Scope", "assumptions", "constraints", "trade-offs"),
      round("The project", "users", "stack", "architecture"),
      round("What is left", "goals", "risks", "non-goals"),
    ],
    leastRounds: Math.max(roundsAt[depth], minRounds),
    endsItself: !explicitConfirm,
    confirmsRounds: true,
    questions: { least: 2, most: 3 },
    background: () =>
      paragraphs(
        batch && "The goal holds several features, and this one interview is for all of them.",
        "Further rounds follow the first. The work is accepted only by a real test: what is run, what shows success, who checks it, and whether mocks may stand in. The task category is the kind of work, such as a web page, a service, a library, research or an investigation.",
        injectedContext(records),
      ),
  };
}

function withFeatures(session: Session, { features }: Discovery, queue: Queue | null): Queue {
  const { settings } = session;
  const ids = newFeatureIds(queue, features.length);
  const added = features.map(({ after, ...feature }) => ({
    ...feature,
    source: "plan-discover",
    verification: contractUnder(feature.verification, settings),
    workflowKind: feature.workflowKind ?? settings.milestones.workflowKind,
    testProfiles: selectProfiles(settings, feature.testProfiles),
    dependsOn: [...new Set(after)].map((place) => String(ids[place - 1])),
  }));
  return appendFeatures(queue, defaultsFor(session, queue), added);
}
