import { inertCommitText } from "../../base/inert-text.ts";
import { paragraphs } from "../../base/markdown.ts";
import type { Task } from "../../plan/plan.ts";
import type { TaskRecord } from "../../session/task-record.ts";

const conventional = /^(?<type>[a-z]+)(?<scope>\([^()]*\))?(?<breaking>!)?: +(?<text>.+)/i;
/** A ticket, an area or an emoji, such as `ABC-12: ` or `[api] `. */
const prefix = /^(?:\[[^\]]+\]:?|[A-Z][A-Z\d]+-\d+:?|\S+:|\p{Extended_Pictographic}\uFE0F?) /u;
const width = 72;

export const subjectOf = (message: string): string => message.trim().split("\n", 1)[0] ?? "";

/** Its `commit` or its title, or a subject that refers to it if the task has landed before, then what its worker did. */
export function taskMessage(
  task: Task,
  summary: string,
  { repair, followUp }: Pick<TaskRecord, "repair" | "followUp">,
): string {
  const planned = task.commit ?? inertCommitText(task.title.replace(/\s+/g, " "));
  const own = repair || followUp ? laterSubject(subjectOf(planned), repair !== undefined) : planned;
  const trailer = `Task: ${task.id}`;
  if (!own.includes("\n")) return paragraphs(own, inertCommitText(summary), trailer);
  // Git reads trailers from the last paragraph only.
  return /\n\n(?:[\w-]+: .*\n?)+$/.test(own) ? `${own}\n${trailer}` : paragraphs(own, trailer);
}

function laterSubject(subject: string, isRepair: boolean): string {
  const { type, scope = "", text } = conventionalParts(subject) ?? {};
  if (text) return isRepair ? `fix${scope}: repair "${text}"` : `${type}${scope}: follow up on "${text}"`;
  const lead = prefix.exec(subject)?.[0] ?? "";
  return `${lead}${isRepair ? "Repair" : "Follow-up"}: ${subject.slice(lead.length)}`;
}

/** One message for several commits, given oldest first. It keeps their convention, and lists them. */
export function squashMessage(goal: string, messages: string[]): string {
  if (messages.length === 1) return messages[0] ?? goal;
  const subjects = messages.map(subjectOf);
  const breaking = messages.flatMap((message) => message.match(/^BREAKING[ -]CHANGE: .*/gm) ?? []);
  const list = subjects.map((subject) => `- ${subject}`).join("\n");
  return paragraphs(overallSubject(goal, subjects), list, breaking.join("\n"));
}

/** The goal as a subject, in the convention that most of these subjects follow. */
export function overallSubject(goal: string, subjects: string[]): string {
  const text = inertCommitText(subjectOf(goal)) || (subjects[0] ?? "");
  const parts = subjects.flatMap((subject) => conventionalParts(subject) ?? []);
  if (subjects.length === 1) return subjects[0] ?? text;
  if (parts.length * 2 <= subjects.length) return shortened(text);
  const types = parts.map(({ type }) => type);
  const type = ["feat", "fix"].find((each) => types.includes(each)) ?? types[0];
  const sign = parts.some(({ breaking }) => breaking) ? "!" : "";
  const scope = parts.every((part) => part.scope === parts[0]?.scope) ? (parts[0]?.scope ?? "") : "";
  return shortened(`${type}${scope}${sign}: ${lowered(conventionalParts(text)?.text ?? text)}`);
}

/**
 * What to offer a `commit-msg` hook, in order: the message, and then rewordings for the usual rules. `paths` are those
 * that the commit changes, and `sibling` is an accepted message of the same work, whose ticket or scope may be needed.
 */
export function rewordings(message: string, paths: string[], sibling = ""): string[] {
  const subject = subjectOf(message);
  const body = wrapped(message.trim().slice(subject.length).trim());
  const parts = conventional.exec(subject)?.groups;
  const isTyped = parts && knownTypes.includes(parts.type?.toLowerCase() ?? "");
  const text = (isTyped && parts.text) || subject.replace(/^(Repair|Follow-up): /, "$1 ");
  const type = isTyped ? `${parts.type?.toLowerCase()}${parts.breaking ?? ""}` : typeOf(text, paths);
  const scoped = (scope = "") => type.replace(/!?$/, (sign) => scope + sign);
  const leads = [scoped(isTyped ? parts.scope : ""), type, scoped(conventionalParts(sibling)?.scope)];
  const ticket =
    conventionalParts(sibling) || /^(?:Repair|Follow-up): /.test(sibling) ? undefined : prefix.exec(sibling)?.[0];
  const subjects = [
    ...(ticket && !subject.startsWith(ticket) ? [ticket + subject] : []),
    ...leads.map((lead) => `${lead}: ${lowered(text)}`),
  ].map((each) => shortened(each));
  const withBody = [subject, ...subjects].map((each) => paragraphs(each, body));
  return [...new Set([...withBody, subject, ...subjects])];
}

const knownTypes = ["build", "chore", "ci", "docs", "feat", "fix", "perf", "refactor", "revert", "style", "test"];

function conventionalParts(
  subject: string,
): Partial<Record<"type" | "scope" | "breaking" | "text", string>> | undefined {
  const parts = conventional.exec(subject)?.groups;
  return knownTypes.includes(parts?.type ?? "") ? parts : undefined;
}

const typesByVerb = {
  revert: /^revert\b/i,
  fix: /^(?:fix|repair|correct|prevent)\b/i,
  refactor: /^(?:refactor|rename|move|extract|simplify)\b/i,
  chore: /^(?:merge|bump|upgrade)\b/i,
};

function typeOf(subject: string, paths: string[]): string {
  const areAll = (pattern: RegExp) => paths.length > 0 && paths.every((path) => pattern.test(path));
  const byVerb = Object.entries(typesByVerb).find(([, verb]) => verb.test(subject))?.[0];
  if (byVerb === "revert") return byVerb;
  if (areAll(/\.(?:mdx?|rst|adoc)$/i)) return "docs";
  return areAll(/(?:^|[/._])(?:tests?|specs?)[/._]/i) ? "test" : (byVerb ?? "feat");
}

function lowered(text: string): string {
  return text.replace(/^\p{Lu}+/u, (start) => start.toLowerCase()).replace(/[.\s]{1,9}$/, "");
}

function shortened(subject: string): string {
  if (subject.length <= width) return subject;
  const space = subject.lastIndexOf(" ", width);
  return subject.slice(0, space > width / 2 ? space : width).replace(/[.,;:\s\uD800-\uDBFF]+$/, "");
}

/** Breaks long lines between words. A trailer stays on its line. */
function wrapped(body: string): string {
  return body.replace(/^(?![A-Za-z]+(?:-\w+)+: ).{73,}$/gm, (line) =>
    line.replace(/(.{1,72}|\S+)(?: +|$)/g, "$1\n").trimEnd(),
  );
}
