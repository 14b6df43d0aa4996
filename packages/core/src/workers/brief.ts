import { bullets, codeBlock, paragraphs, section } from "../base/markdown.ts";
import { hidden } from "../base/secrets/shapes.ts";
import type { Session } from "../kernel/session.ts";
import { languageNames } from "../messages/languages.ts";
import { projectTable } from "../session/project.ts";

/** Puts a worker's instructions between who it is and how to reply. */
export function frameBrief(
  { records, settings }: Session,
  brief: { role: string; task: string | undefined; text: string; schema: object; problems: string[] },
): string {
  const { role, task, text, schema, problems } = brief;
  const instructions = records.get(projectTable)?.instructions ?? [];
  return paragraphs(
    `# Role: ${role}${task === undefined ? "" : `\nTask: ${task}`}`,
    text,
    text.includes(hidden) &&
      `${hidden} stands for a secret that was taken out of this brief. No file was changed by that.`,
    ...instructions.map((file) =>
      section(`The project's instructions (${file.path})`, codeBlock(file.text, "markdown")),
    ),
    settings.language !== "en" &&
      `The person reads ${languageNames[settings.language]}. Write in it whatever they will be shown: titles, descriptions, questions and summaries. Keep ids, keys, paths, code and the values that the schema lists as they are.`,
    section("An earlier reply was refused", bullets(problems)),
    section(
      "Your reply",
      `A program reads your reply. End with one JSON object that fits this schema, as structured output if you have a tool for that:\n\n${codeBlock(JSON.stringify(schema), "json")}`,
    ),
  );
}

/** Sends a reply back to the worker that gave it. */
export function correction(problems: string[]): string {
  return `Your reply was refused:\n\n${bullets(problems)}\n\nReply again with the whole JSON object, corrected.`;
}
