import { nextFeature, type Queue, type QueueEdit } from "@plangate/core";
import { changeRows, queuePath, queueRows } from "@plangate/core/internal";
import type { Spell } from "../invocation.ts";
import type { Screen } from "./screen.ts";
import { blocks, dim, lines } from "./words.ts";

export function queueView(screen: Screen, queue: Queue | null, spell: Spell): string {
  if (!queue || queue.features.length === 0) {
    return blocks(
      screen.paragraph("The feature queue is empty."),
      screen.steps([
        { label: "Plan several features", command: spell("plan", "GOAL", "--batch") },
        { label: "Add one yourself", command: spell("queue", "add", "TITLE") },
      ]),
    );
  }
  const setAside = queue.features.filter(({ status }) => status === "deferred" || status === "blocked");
  return blocks(
    table(screen, queueRows(queue)),
    screen.paragraph(standing(queue)),
    screen.steps(setAside.map(({ id }) => ({ label: `Try ${id} again`, command: spell("queue", "requeue", id) }))),
  );
}

export function editView(screen: Screen, edit: Exclude<QueueEdit, { status: "blocked" }>, apply: string): string {
  if (edit.changes.length === 0) return screen.paragraph("The queue is like that already.");
  const ending =
    edit.status === "applied"
      ? lines(screen.paragraph(`Saved in ${queuePath}.`), screen.paragraph(standing(edit.queue)))
      : screen.steps([{ label: "Nothing was written. To make this change", command: apply }]);
  return blocks(table(screen, changeRows(edit.changes)), ending);
}

function table(screen: Screen, [header = [], ...rows]: string[][]): string {
  return screen.table([header.map(dim), ...rows]);
}

function standing(queue: Queue): string {
  const next = nextFeature(queue);
  if ("finished" in next) return "Every feature is done.";
  if ("stuck" in next) return `The queue is stuck: ${next.stuck.map(({ id, why }) => `${id} (${why})`).join(", ")}.`;
  const { id, title, status, gate } = next.feature;
  if (status === "active") return `In progress: ${id} ${title}`;
  return `Next${gate === "confirm" ? ", once you confirm it" : ""}: ${id} ${title}`;
}
