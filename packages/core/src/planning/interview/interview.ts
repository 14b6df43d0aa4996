import { z } from "zod";
import { closingWords, isPhrase } from "../../base/phrases.ts";
import { all } from "../../kernel/group.ts";
import type { Job } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import { message } from "../../messages/message.ts";
import type { Decision } from "../../ports/gate-state.ts";
import { gate } from "../../session/gate.ts";
import { notify } from "../../session/notice.ts";
import { option, textOption } from "../../session/option.ts";
import { requireReply } from "../../workers/ask-worker.ts";
import { type Exchange, type InterviewRequest, type InterviewRound, InterviewRoundSchema } from "./interview-record.ts";
import { type Agenda, AgendaSchema, ProposedQuestion, roundAssignment } from "./round.ts";

const Rounds = z.array(InterviewRoundSchema);
const State = z.object({
  rounds: Rounds,
  /** The last round has ended, and the person has not yet said whether it was enough. */
  closing: z.boolean().optional(),
  /** The last round's summary is still to be confirmed. */
  confirming: z.boolean().optional(),
  agenda: AgendaSchema.optional(),
  questions: z.array(ProposedQuestion).optional(),
});

/**
 * Asks the person rounds of questions that a read-only worker writes and code checks, until they say that it is
 * enough. Under `yes`, a question that is already open takes its recommended option, and no further round begins.
 */
export function interview(request: InterviewRequest): Job<InterviewRound[]> {
  return definePhase({
    name: "interview",
    state: State,
    result: Rounds,
    next({ rounds, closing, confirming, agenda, questions }, { go, done, session }) {
      /** Closing words count wherever they are typed, but never shorten the interview below its least. */
      function close(next: z.infer<typeof State>) {
        const left = request.leastRounds - next.rounds.length;
        return left > 0 ? go(next, notify(message("interview-unfinished", { left }))) : done(next.rounds);
      }

      if (agenda && questions) {
        const ask = (index: string) => askQuestion(request, agenda, questions[Number(index)] as ProposedQuestion);
        return all(Object.keys(questions), ask).map((answered) => {
          const exchanges = answered.flatMap(({ notes, ...rest }) =>
            !closes(notes) ? { ...rest, ...(notes && { notes }) } : rest.choices.length > 0 ? rest : [],
          );
          const round = { number: rounds.length + 1, category: agenda.category, exchanges };
          const closing = round.number >= request.leastRounds;
          const confirming = request.confirmsRounds && (!closing || request.endsItself);
          const next = { rounds: [...rounds, round], closing, confirming };
          return answered.some(({ notes }) => closes(notes)) ? close(next) : go(next);
        });
      }
      const last = rounds.at(-1);
      if (confirming && last) {
        return confirmRound(last).map((notes) => {
          if (closes(notes)) return close({ rounds, closing });
          const correction = { topic: "correction", question: "Correction to this round:", choices: [], notes };
          const exchanges = [...last.exchanges, ...(notes ? [correction] : [])];
          return go({ rounds: [...rounds.slice(0, -1), { ...last, exchanges }], closing });
        });
      }
      if (session.options.yes || (closing && request.endsItself)) return done(rounds);
      if (agenda) {
        return requireReply(roundAssignment(session.goal, request, agenda, rounds)).map((reply) =>
          go({ rounds, agenda, questions: reply.questions }),
        );
      }
      if (closing) {
        return gate({
          kind: "interview-end",
          text: message("interview-end-question"),
          // Where each round is confirmed, the person has read all but the last.
          body: message("interview-summary", { rounds: request.confirmsRounds ? rounds.slice(-1) : rounds }),
          subject: [message("interview-end-question"), message("interview-summary", { rounds })],
          options: [option("interview-end", "sufficient", "go"), option("interview-end", "continue", "change")],
        }).map(({ value }) => (value === "sufficient" ? done(rounds) : go({ rounds })));
      }
      const planned = request.rounds[rounds.length];
      return planned
        ? go({ rounds, agenda: planned })
        : askAreas(request).map((chosen) =>
            closes(chosen.category) ? close({ rounds }) : go({ rounds, agenda: chosen }),
          );
    },
  })({ rounds: [] });
}

/** Options are numbered from 1, which is the recommended one. */
function askQuestion({ findings }: InterviewRequest, { topics }: Agenda, proposed: ProposedQuestion): Job<Exchange> {
  const { topic, question } = proposed;
  const finding = findings.find(({ id }) => id === proposed.finding);
  const options = proposed.options
    .toSorted((one, other) => Number(!one.recommended) - Number(!other.recommended))
    .map(({ label, tradeOff }, index) => ({ id: `${index + 1}`, label, tradeOff }));
  return gate({
    kind: "interview",
    text: question,
    body: finding && message("interview-finding", { finding, options: [] }),
    subject: [question, message("interview-finding", { finding, options })],
    options: [
      ...options.map(({ id, label, tradeOff }) => ({
        id,
        label: id === "1" ? message("interview-recommended", { label, tradeOff }) : `${label}: ${tradeOff}`,
        intent: "go" as const,
      })),
      textOption("interview", "other", "go"),
    ],
    multiple: topics.find(({ name }) => name === topic)?.multiple,
    yes: "1",
  }).map((decision) => ({
    topic,
    question,
    ...(finding && { finding }),
    choices: options.filter(({ id }) => chose(decision, id)).map(({ label }) => label),
    ...(decision.text && { notes: decision.text }),
    ...("policy" in decision.by && { assumed: true }),
  }));
}

/** Gives the person's correction, if they have one. */
function confirmRound(round: InterviewRound): Job<string | undefined> {
  return gate({
    kind: "interview-round",
    text: message("interview-round-question"),
    body: message("interview-summary", { rounds: [round] }),
    options: [option("interview-round", "confirm", "go"), textOption("interview-round", "correct")],
    yes: "confirm",
  }).map(({ text }) => text);
}

function askAreas(request: InterviewRequest): Job<Agenda> {
  const planned = request.rounds.flatMap(({ topics }) => topics.map(({ name }) => name));
  // An id holds no comma, and `other` is taken.
  const areas = [...new Set(request.areas ?? planned)].map((name, index) => ({
    name,
    id: /^(?!other$)[\w-]+$/.test(name) ? name : `${index + 1}`,
  }));
  return gate({
    kind: "interview-areas",
    text: message("interview-areas-question"),
    options: [
      ...areas.map(({ id, name }) => ({ id, label: message("interview-area", { name }), intent: "go" as const })),
      textOption("interview-areas", "other", "go"),
    ],
    multiple: true,
  }).map((decision) => {
    const names = areas.filter(({ id }) => chose(decision, id)).map(({ name }) => name);
    if (decision.text) names.push(decision.text);
    return { category: names.join(", "), topics: names.map((name) => ({ name })) };
  });
}

const chose = ({ value }: Decision, id: string): boolean => value.split(",").includes(id);

const closes = (words = ""): boolean => isPhrase(words, closingWords);
