import { criteriaOf, type DesignDocument } from "./design-document.ts";
import type { Issue } from "./design-record.ts";

const leftOpen =
  /\bto be (decided|determined)\b|\b(up|left) to the (worker|implementer|developer)\b|\b(worker|implementer|developer) (may|can|should|will) (choose|decide|pick)\b|\bdecided? later\b/i;
const subjective =
  /\bsame behaviou?r\b|\bworks? (normally|correctly|properly|fine|as expected)\b|\bclean(ed)? up (the )?(code|imports)\b|기능\s*동일|정상\s*동작|(코드|import)\s*정리/i;
const placeholder = /\b(TODO|TBD|FIXME)\b|[[<][Pp]laceholder[\]>]|^(\.{3}|…|\?+|[Pp]laceholder)$/g;
const hedge = /\b(maybe|probably|should work)\b/gi;

/** Why a design may not go to review yet: the five self-checks, as far as code can tell, and its own references. */
export function selfCheck(design: DesignDocument, answers: string[]): string[] {
  const { orientation, approaches = [], chosen, decisions = [], impact = [], undecided = [] } = design;
  const criteria = criteriaOf(design);
  const phrases = (pattern: RegExp, texts: string[]) => texts.flatMap((text) => pattern.exec(text)?.[0] ?? []);
  return [
    ...Object.entries(orientation).map(
      ([field, text]) =>
        (!text || /\bsee (above|below)\b/i.test(text)) &&
        `orientation.${field} must tell a newcomer by itself. Fill it in, without pointing elsewhere.`,
    ),
    criteria.length === 0 && "Give at least one criterion in `verification`.",
    ...criteria.map(
      ({ id, criterion, command, expected }) =>
        !(criterion && command && expected) && `${id} needs a criterion, a command and an expected output.`,
    ),
    ...impact.flatMap(({ file, consumers = [] }) =>
      consumers.map(({ name, treatment }) => !treatment && `Say how ${name}, a consumer of ${file}, is treated.`),
    ),
    ...[
      ...undecided.filter((text) => !/^(none\.?)?$/i.test(text)),
      ...decisions.flatMap(({ topic, choice }) => (choice ? [] : [topic])),
      ...phrases(
        leftOpen,
        proseOf(design).flatMap(([, texts]) => texts),
      ),
    ].map((text) => `A decision is left for a worker: "${text}". Make it.`),
    ...criteria.flatMap(({ id, criterion, expected }) =>
      phrases(subjective, [criterion, expected]).map((text) => `${id} is subjective: "${text}". Say what is observed.`),
    ),
    (approaches.length < 2 || approaches.length > 3) && `Compare 2 or 3 approaches, not ${approaches.length}.`,
    !approaches.some(({ name }) => name === chosen.name) && "`chosen.name` must be the name of one of the approaches.",
    ...decisions.map(
      ({ topic, answer }) =>
        answer &&
        !answers.includes(answer) &&
        `The decision on ${topic} cites ${answer}, which is no interview answer.`,
    ),
  ].filter((problem): problem is string => Boolean(problem));
}

/** Placeholders, hedges and empty sections. A word that is in the goal, or is quoted as code, is allowed. */
export function blockedPatterns(design: DesignDocument, goal: string): Issue[] {
  const details = proseOf(design).flatMap(([section, texts]) => {
    if (!texts.some(Boolean)) return mayBeEmpty.includes(section) ? [] : [`${section} is empty.`];
    const words = texts
      .map((text) => text.replace(/`[^`]*`/g, "code"))
      .flatMap((text) => [...(text.match(placeholder) ?? []), ...(text.match(hedge) ?? [])])
      .filter((word) => !(/\w/.test(word) && goal.toLowerCase().includes(word.toLowerCase())));
    return [...new Set(words)].map((word) => `${section} says "${word}".`);
  });
  return details.map((detail) => ({ category: "blocked_pattern", severity: "error", detail }));
}

const mayBeEmpty = ["Decisions", "Assumptions & Risks"];
const notProse = ["file", "files", "dependencies", "command", "prints"];

/** The planner's own words, by section. What is out of scope may be as vague as it likes. */
function proseOf(design: DesignDocument): [string, string[]][] {
  return Object.entries({
    "Context Orientation": design.orientation,
    "Problem Statement": design.problem,
    "Approach Selection": [design.approaches, design.chosen],
    Decisions: design.decisions,
    Architecture: [design.components, design.dataFlow],
    "Impact Analysis": design.impact,
    "Error Handling": design.errorHandling,
    Scope: design.inScope,
    "Verification Strategy": design.verification,
    "Assumptions & Risks": [design.assumptions, design.risks],
  }).map(([section, content]) => [section, stringsIn(content)]);
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return Object.entries(value ?? {}).flatMap(([key, inner]) => (notProse.includes(key) ? [] : stringsIn(inner)));
}
