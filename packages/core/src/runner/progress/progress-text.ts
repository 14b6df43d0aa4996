import { version } from "../../../package.json";
import { markdownText, paragraphs } from "../../base/markdown.ts";
import { durationText, minuteText } from "../../base/time.ts";
import type { Unit } from "../../messages/en/words.ts";
import type { Language } from "../../messages/languages.ts";
import { type Message, message, render } from "../../messages/message.ts";
import type { TaskListItem } from "../../ports/task-list.ts";

export interface StepCounts {
  done: number;
  remaining: number;
  /** Dropped steps do not count, so a step's number may be higher. */
  total: number;
}

const mostRows = 50;

function countSteps(items: TaskListItem[]): StepCounts {
  const done = items.filter(({ status }) => status === "completed").length;
  return { done, remaining: items.length - done, total: items.length };
}

/** Writes the messages about one state of the list, in Markdown. */
export function progressText(items: TaskListItem[], language: Language) {
  const say = (text: Message) => render(text, language);
  const counts = countSteps(items);
  const { done, total } = counts;
  const named = ({ step, action }: TaskListItem) => ({ step, action: markdownText(action) });
  const timeOf = ({ seconds }: TaskListItem) =>
    seconds === undefined ? say(message("progress-untimed")) : durationText(seconds);

  // A long list is shown from a little before the work in hand.
  const running = items.findIndex(({ status }) => status === "in_progress");
  const focus = running < 0 ? items.findIndex(({ status }) => status === "pending") : running;
  const from = Math.max(0, Math.min(focus < 0 ? total : focus - 10, total - mostRows));
  const shown = items.slice(from, from + mostRows);
  const more = (unit: Unit) => total > mostRows && say(message("progress-more", { steps: total - mostRows, unit }));

  return {
    counts,

    finished(item: TaskListItem): string {
      const headline =
        item.status === "completed"
          ? `${say(message("progress-completed", { ...named(item), done, total }))}\n⏱️ ${timeOf(item)}`
          : say(message("progress-skipped", named(item)));
      const rows = shown.map((row) => {
        const name = say(message("progress-step", named(row)));
        return row.status === "completed" ? `[x] ${name} (${timeOf(row)})` : `[] ${name}`;
      });
      return paragraphs(
        headline,
        [say(message("progress-checklist", { done, total })), ...rows].join("\n"),
        more("step"),
      );
    },

    closing(wallSeconds: number): string {
      const sum = items.reduce((all, { seconds = 0 }) => all + Math.round(seconds), 0);
      // A task that was followed up is listed once for each time.
      const total = new Set(items.map(({ task }) => task)).size;
      return say(message("progress-closing", { total, sum: durationText(sum), wall: durationText(wallSeconds) }));
    },

    checkIn(startedAt: number, now: number, unit: Unit): string {
      const started = minuteText(startedAt);
      const rows = shown.map(({ step, action, status }) => {
        const word = status === "completed" ? "done" : status === "in_progress" ? "running" : "waiting";
        return `| ${step} | ${markdownText(action)} | ${say(message(`check-in-${word}`))} |`;
      });
      return paragraphs(
        `## plangate ${version}`,
        say(message("check-in-times", { started, elapsed: durationText((now - startedAt) / 1000) })),
        [say(message("check-in-columns", { unit })), "|---|---|---|", ...rows].join("\n"),
        more(unit),
      );
    },
  };
}
