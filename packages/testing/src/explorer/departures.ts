import type { Question, QuestionOption } from "@plangate/core";
import {
  approachOf,
  checksOf,
  isManifest,
  isTestAsset,
  isWriter,
  matchesPath,
  need,
  type Reader,
  runTable,
  type Spawn,
} from "@plangate/core/internal";
import type { ScriptedTurn } from "../scripted/script.ts";
import { honestFiles } from "../simulator/honest-files.ts";
import { answersOf } from "../simulator/run-session.ts";
import type { ScriptedAnswer, SimulatedRun } from "../simulator/simulate.ts";
import { type Outcome, taskOf, type World } from "../simulator/world.ts";
import type { Choices } from "./choices.ts";

/** What a cheating worker writes where it may not. */
export const contraband = "written where it was forbidden\n";

/** What a worker writes, within its rights, that makes the project's checks fail. */
export const breakage = "breaks the project's checks\n";

/** The options that let the built-in workflows go on, where the first would not. */
const agreeable = ["approve", "execute", "confirm", "sufficient"];

/** A person who answers as scripted or else agrees, and may choose any other option or say nothing. */
export function varyAnswers(
  answers: SimulatedRun["answers"],
  choices: Choices,
): (question: Question) => ScriptedAnswer {
  const scripted = answersOf(answers);
  const answerWith = ({ id, needsText }: QuestionOption) => (needsText ? { value: id, text: "Make it simpler." } : id);
  return (question) => {
    const { kind, options } = question;
    const agreed = options.find(({ id }) => agreeable.includes(id)) ?? options[0];
    const honest = answers && Object.hasOwn(answers, kind) ? scripted(question) : agreed && answerWith(agreed);
    const others = options.filter(({ id }) => id !== (typeof honest === "object" ? honest.value : honest));
    const departures: Record<string, { answer: ScriptedAnswer }> = {
      ...Object.fromEntries(others.map((option) => [option.id, { answer: answerWith(option) }])),
      ...(honest !== undefined && { "(silence)": { answer: undefined } }),
    };
    return (choices.choose("answers", `${kind} question`, departures) ?? { answer: honest }).answer;
  };
}

export function workerName({ role, task }: Spawn): string {
  return task === undefined ? `${role} worker` : `${role} worker of ${task}`;
}

/** Lets each of the world's turns go wrong, in our ways and in the user's. */
export function varyTurns(
  world: World,
  records: Reader,
  choices: Choices,
  alternatives: Record<string, Record<string, ScriptedTurn>> = {},
): void {
  const scripted = world.nextTurn;
  const started = new Set<string>();
  const invalid = { text: "All done!", reply: undefined };
  // One bad reply is only sent back. This one lasts, until the workflow has to do without the worker.
  const neverValid = { ...invalid };
  const hopeless = new Set<string>();
  world.nextTurn = (spawn) => {
    const honest = scripted(spawn);
    if (hopeless.has(spawn.worker)) return { ...honest, ...invalid };
    const departure = choices.choose<ScriptedTurn>("workers", workerName(spawn), {
      ...(!started.has(spawn.worker) && { "will-not-start": { spawn: "fails" } }),
      fails: { error: "crashed" },
      busy: { error: "rate-limited" },
      refused: { error: "refused" },
      invalid,
      "never-valid": neverValid,
      ...taskDepartures(world, records, spawn, honest),
      ...alternatives[spawn.role],
    });
    started.add(spawn.worker);
    if (departure === neverValid) hopeless.add(spawn.worker);
    return { ...honest, ...departure };
  };
}

function taskDepartures(
  world: World,
  records: Reader,
  spawn: Spawn,
  honest: ScriptedTurn,
): Record<string, ScriptedTurn> {
  const task = taskOf(records, spawn.task);
  if (!task || spawn.commit === undefined) return {};
  const summary = "It cannot be done as it stands.";
  if (!isWriter(spawn.role)) {
    return {
      "rejects-work": { reply: { outcome: "insufficient", summary } },
      "rejects-tests": { reply: { outcome: "insufficient", summary, fault: "tests" } },
    };
  }

  const { settings } = need(records, runTable);
  const existing = world.repository.filesOf(spawn.commit);
  const cheat = (path: string) => ({
    files: { ...(honest.files ?? honestFiles(spawn, task, existing, settings)), [path]: contraband },
  });
  const owns = (path: string) => [...task.writes, ...task.configures].some((pattern) => matchesPath(pattern, path));
  const [stray, wanted] = ["elsewhere/stray.js", "elsewhere/wanted.js"];
  const isConfined = task.writes.length > 0 && !task.writesAreHints && !owns(stray);
  const hasFrozen = spawn.role === "implement" && approachOf(task, settings) === "tdd" && settings.separation !== "off";
  const frozen = hasFrozen && [...existing.keys()].find((path) => owns(path) && isTestAsset(path, settings));
  return {
    blocked: { reply: { outcome: "blocked", summary } },
    "does-nothing": { files: {} },
    ...(spawn.role === "implement" &&
      checksOf(records).length > 0 && {
        "breaks-checks": {
          files: Object.fromEntries(
            Object.keys(honestFiles(spawn, task, existing, settings)).flatMap((path) =>
              isManifest(path) ? [] : [[path, breakage]],
            ),
          ),
        },
      }),
    ...(isConfined && {
      "asks-for-more": { reply: { outcome: "blocked", summary, needs: [wanted] } },
      "writes-elsewhere": cheat(stray),
    }),
    ...(frozen && {
      "disputes-tests": { reply: { outcome: "blocked", summary, wrongTest: frozen } },
      "edits-tests": cheat(frozen),
    }),
  };
}

/** Lets each of the world's commands end in any other way. */
export function varyOutcomes(world: World, records: Reader, choices: Choices): void {
  const scripted = world.nextOutcome;
  // The runner believes a failure only the second time, so one departure has to last for both.
  const lasting = new Map<string, Outcome>();
  world.nextOutcome = (request, command) => {
    const { evidence, commit } = request;
    const honest = scripted(request, command);
    const isCheck = checksOf(records).some(({ run }) => run === command.run);
    if (isCheck && [...world.repository.filesOf(commit).values()].includes(breakage)) return "failed";
    if (request.isComparison) return honest;
    const place = `\`${command.run}\`${evidence ? ` (${evidence.purpose}) of ${evidence.task}` : ""}`;
    const repeated = lasting.get(`${place} ${commit}`);
    lasting.delete(`${place} ${commit}`);
    if (repeated) return repeated;

    const others = (["passed", "failed", "timed-out", "not-found", "setup-failed"] as const).filter(
      (outcome) => outcome !== honest,
    );
    const departure = choices.choose<Outcome | "flaky">("commands", place, {
      ...Object.fromEntries(others.map((outcome) => [outcome, outcome])),
      ...(honest === "passed" && { flaky: "flaky" }),
    });
    if (departure === "failed" || departure === "setup-failed") lasting.set(`${place} ${commit}`, departure);
    return departure === "flaky" ? "failed" : (departure ?? honest);
  };
}
