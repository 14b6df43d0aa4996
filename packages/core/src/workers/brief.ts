import { bullets, codeBlock, markdownCode, paragraphs, section } from "../base/markdown.ts";
import { pathsOverlap } from "../base/paths.ts";
import { hidden } from "../base/secrets/shapes.ts";
import type { Reader } from "../kernel/records.ts";
import type { Session } from "../kernel/session.ts";
import { languageNames } from "../messages/languages.ts";
import { amended, sessionLeaves } from "../session/leaves.ts";
import { projectTable } from "../session/project.ts";

/** Adds who the worker is, and the project's instructions. */
export function frameBrief(
  { records, settings }: Session,
  brief: { role: string; task: string | undefined; text: string; schema: object; problems: string[] },
): string {
  const { role, task, text, schema, problems } = brief;
  const log = records.get(projectTable)?.log ?? [];
  return paragraphs(
    `# Role: ${role}${task === undefined ? "" : `\nTask: ${task}`}`,
    text,
    section("What this project also asks of your role", settings.roles[role]?.brief),
    text.includes(hidden) &&
      `${hidden} stands for a secret that was taken out of this brief. No file was changed by that.`,
    instructionsFor(records, task),
    // Whoever may propose a commit's message needs the project's style.
    JSON.stringify(schema).includes('"commit":{') &&
      section("Recent commits, as a model for `commit`", log.length > 0 && codeBlock(log.join("\n"))),
    settings.language !== "en" &&
      `The person reads ${languageNames[settings.language]}. Write in it whatever they will be shown: titles, descriptions, questions and summaries. Keep ids, keys, paths, code and the values that the schema lists as they are.`,
    section("An earlier reply was refused", bullets(problems)),
  );
}

/** Ends a brief with how to reply. The schema is written out only for a host that is not given it. */
export function withReplyFormat(brief: string, schema: object | undefined): string {
  const format = `A program reads your reply. End with one JSON object that fits ${schema ? "this schema" : "the schema that you were given"}, as structured output if you have a tool for that`;
  const shown = schema ? `${format}:\n\n${codeBlock(JSON.stringify(schema), "json")}` : `${format}.`;
  return paragraphs(brief, section("Your reply", shown));
}

/** In characters, for one brief. */
const instructionsLimit = 80_000;

/** The instructions that bear on a task's paths are shown while they fit. Any that might matter are named. */
function instructionsFor(records: Reader, id: string | undefined): string {
  const task = id === undefined ? undefined : sessionLeaves(records).get(id);
  const writes = task ? amended(records, task).writes : [];
  const paths = [...writes, ...(task?.focusPaths ?? [])];
  const isBounded = writes.length > 0 && !task?.writesAreHints;
  const [shown, named]: [string[], string[]] = [[], []];
  let room = instructionsLimit;
  for (const { path, text, scope, ofPlan } of records.get(projectTable)?.instructions ?? []) {
    const applies = scope?.some((pattern) => paths.some((own) => pathsOverlap(pattern, own))) ?? true;
    const about = scope ? `, for ${scope.join(", ")}` : "";
    if (applies && text !== "" && text.length <= room) {
      room -= text.length;
      shown.push(
        section(
          `${ofPlan ? "From the plan" : "The project's instructions"} (${path}${about})`,
          codeBlock(text, "markdown"),
        ),
      );
    } else if (applies || !isBounded) named.push(markdownCode(path) + about);
  }
  return paragraphs(
    ...shown,
    section("More instructions, to read where they bear on your work", bullets(named.slice(0, 100))),
  );
}

/** Sends a reply back to the worker that gave it. */
export function correction(problems: string[]): string {
  return `Your reply was refused:\n\n${bullets(problems)}\n\nReply again with the whole JSON object, corrected.`;
}
