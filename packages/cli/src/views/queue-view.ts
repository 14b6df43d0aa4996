import { nextFeature, type Queue, type QueueEdit } from "@plangate/core";
import { changeRows, queuePath, queueRows } from "@plangate/core/internal";
import { showTable } from "@plangate/runtime/internal";
import type { Spell } from "../invocation.ts";
import type { Screen, Step } from "./screen.ts";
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
    screen.steps([
      ...setAside.map(({ id }) => ({ label: `Try ${id} again`, command: spell("queue", "requeue", id) })),
      ...goingOn(queue, spell),
    ]),
  );
}

export function editView(
  screen: Screen,
  edit: Exclude<QueueEdit, { status: "blocked" }>,
  apply: string,
  spell: Spell,
): string {
  const show = screen.steps([{ label: "See the queue", command: spell("queue", "show") }]);
  if (edit.changes.length === 0) return blocks(screen.paragraph("The queue is like that already."), show);
  const ending =
    edit.status === "applied"
      ? blocks(lines(screen.paragraph(`Saved in ${queuePath}.`), screen.paragraph(standing(edit.queue))), show)
      : screen.steps([{ label: "Nothing was written. To make this change", command: apply }]);
  return blocks(table(screen, changeRows(edit.changes)), ending);
}

/** A column with nothing in it is left out. */
function table(screen: Screen, [header = [], ...rows]: string[][]): string {
  const used = header.map((_, column) => rows.some((row) => row[column]));
  const cells = [header.map(dim), ...rows].map((row) => row.filter((_, column) => used[column]).map(screen.cell));
  return showTable(cells, screen.width);
}

function goingOn(queue: Queue, spell: Spell): Step[] {
  const next = nextFeature(queue);
  if ("stuck" in next) return [];
  const batch = spell("plan", "GOAL", "--batch");
  if ("finished" in next) return [{ label: "Plan more features", command: batch }];
  return next.feature.status === "queued"
    ? [{ label: "If no batch is under way, start one, which takes these in too", command: batch }]
    : [{ label: "Find the batch's session", command: spell("list") }];
}

function standing(queue: Queue): string {
  const next = nextFeature(queue);
  if ("finished" in next) return "Every feature is done.";
  if ("stuck" in next) return `The queue is stuck: ${next.stuck.map(({ id, why }) => `${id} (${why})`).join(", ")}.`;
  const { id, title, status, gate } = next.feature;
  if (status === "active") return `In progress: ${id} ${title}`;
  return `Next${gate === "confirm" ? ", once you confirm it" : ""}: ${id} ${title}`;
}
