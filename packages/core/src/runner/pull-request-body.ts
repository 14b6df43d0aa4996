import { inertMarkdown } from "../base/inert-text.ts";
import { bullets, markdownCode, paragraphs, section } from "../base/markdown.ts";
import { need, type Reader } from "../kernel/records.ts";
import { languageOf, sessionTable } from "../kernel/tables.ts";
import { message, render, type Text } from "../messages/message.ts";
import { sessionLeaves } from "../session/leaves.ts";
import { reportTasks, type TaskReport } from "../session/task-report.ts";

/** GitHub takes 65,536 characters, and a person may add some. */
const room = 55_000;

/** The goal, and each task with its proof and flags. No text of a person's or a worker's can act in it. */
export function pullRequestBody(records: Reader, mask: (text: string) => string): string {
  const say = (text: Text) => render(text, languageOf(records));
  const cut = (text: string, most: number) => (text.length > most ? `${text.slice(0, most).trimEnd()}…` : text);
  const shown = (text: string, most: number) => inertMarkdown(cut(mask(text), most));
  const leaves = sessionLeaves(records);
  const tasks = reportTasks(records).filter(({ id }) => leaves.has(id));

  function entry({ id, title, status, summary, proof, flags, removed = [] }: TaskReport, isShort: boolean): string {
    const heading = `**${shown(id, 80)}: ${shown(title, 200)}**`;
    if (status !== "completed") return `${heading}\n${bullets([say(message("pr-not-done", { status }))])}`;
    const notes = [
      !isShort && summary && shown(summary, 800),
      proof && say(message("pr-proof", { proof: shown(proof, 200) })),
      flags.length > 0 && say(message("pr-flags", { flags: flags.map(markdownCode) })),
      !isShort && removed.length > 0 && say(message("pr-removed", { tests: shown(removed.join("; "), 800) })),
    ];
    return `${heading}\n${bullets(notes.flatMap((note) => note || []))}`.trim();
  }

  const goal = cut(mask(need(records, sessionTable).goal), 4000)
    .split("\n")
    .map(inertMarkdown)
    .join("\n");
  const head = section(say(message("pr-goal")), goal.trim());
  const whole = tasks.map((task) => entry(task, false));
  const entries = head.length + paragraphs(...whole).length > room ? tasks.map((task) => entry(task, true)) : whole;
  let left = room - head.length;
  const fitting = entries.filter(({ length }) => {
    left -= length + 2;
    return left > 0;
  });
  const more = entries.length - fitting.length;
  const list = paragraphs(...fitting, more > 0 && say(message("pr-more", { tasks: more })));
  return paragraphs(head, section(say(message("pr-tasks")), list));
}
