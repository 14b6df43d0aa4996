import type { SessionStatus, TaskStatus, Usage, WorkerRecord } from "@plangate/core";
import { figure } from "@plangate/core/checking";
import { amount, dollars } from "../views/amounts.ts";
import { english } from "../wording/en.ts";
import { type Content, html, type Markup } from "./html.ts";
import type { Entry, Outline } from "./outline.ts";

const ring = "M8 1.75a6.25 6.25 0 1 0 .01 0z";

/** Each status has a shape of its own, so that none is told by colour alone. */
const shapes: Record<TaskStatus, string> = {
  completed: `${ring}M5.2 8.2l2 2 3.6-4`,
  active: `${ring}M6.7 5.7v4.6L10.4 8z`,
  blocked: "M5.4 1.75h5.2l3.65 3.65v5.2l-3.65 3.65H5.4L1.75 10.6V5.4zM5.2 8h5.6",
  failed: `${ring}M5.8 5.8l4.4 4.4m0-4.4l-4.4 4.4`,
  pending: ring,
  skipped: "M3 4l4 4-4 4m6-8l4 4-4 4",
};

export const statuses = Object.keys(shapes) as TaskStatus[];

export const icons = html`<svg class="symbols" aria-hidden="true">${statuses.map(
  (status) => html`<symbol id="icon-${status}" viewBox="0 0 16 16"><path d="${shapes[status]}"/></symbol>`,
)}</svg>`;

const likeTask = { running: "active", waiting: "pending", cancelled: "skipped" } as const;

export function statusLabel(status: TaskStatus | SessionStatus, text: string = status): Markup {
  const look = status in likeTask ? likeTask[status as keyof typeof likeTask] : status;
  return html`<span class="status ${look}"><svg aria-hidden="true"><use href="#icon-${look}"/></svg>${text}</span>`;
}

export function section(id: string, title: string, aside: Content, body: Content): Markup {
  return html`<section id="${id}" aria-labelledby="${id}-title">
    <div class="heading"><h2 id="${id}-title">${title}</h2>${aside}</div>${body}</section>`;
}

export const note = (text: Content): Markup => html`<p class="note">${text}</p>`;

/** The facts that there are. */
export function facts(values: Record<string, Content>): Markup {
  const given = Object.entries(values).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value));
  return html`<dl>${given.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>`;
}

export const codes = (texts: string[]): Markup[] => texts.map((text) => html`<code>${text}</code> `);

export function taskLink({ index, task, isListed }: Entry): Markup {
  return isListed
    ? html`<a class="id" href="#task-${index}">${task.id}</a> `
    : html`<span class="id">${task.id}</span> `;
}

const mostLinks = 30;

export function taskLinks(ids: string[], { byId }: Outline): Content[] {
  const links = ids.slice(0, mostLinks).map((id) => {
    const entry = byId.get(id);
    return entry ? taskLink(entry) : html`<span class="id">${id}</span> `;
  });
  return ids.length > mostLinks ? [links, `and ${figure(ids.length - mostLinks)} more`] : links;
}

export const costOf = (workers: WorkerRecord[], isPartial = false): string =>
  used(workers, ["cost"], dollars, isPartial);
export const tokensOf = (workers: WorkerRecord[]): string => used(workers, ["inputTokens", "outputTokens"], figure);

/** Empty if none of the workers started. */
function used(
  workers: WorkerRecord[],
  parts: (keyof Usage)[],
  show: (sum: number) => string,
  isPartial = false,
): string {
  const started = workers.filter(({ history }) => history.includes("started"));
  if (started.length === 0) return "";
  const figures = started.flatMap(({ usage }) => parts.map((part) => usage[part]));
  const sum = figures.reduce<number>((total, each) => total + (each ?? 0), 0);
  const lacksPart =
    figures.includes(undefined) || started.some(({ unreported }) => unreported?.some((part) => parts.includes(part)));
  return amount(english, sum, isPartial || lacksPart, show) ?? "unknown";
}

export function workerState({ interrupted, history, endedAt }: WorkerRecord): string {
  if (interrupted) return "interrupted";
  const ending = history.findLast((status) => ["completed", "failed", "blocked"].includes(status));
  return endedAt === undefined ? "running" : (ending ?? "closed");
}

export const timeOf = (at: number): string => `${new Date(at).toISOString().slice(0, 19).replace("T", " ")} UTC`;
