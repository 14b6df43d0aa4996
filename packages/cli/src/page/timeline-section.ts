import type { WorkerRecord } from "@plangate/core";
import { english } from "../wording/en.ts";
import { type Content, html, type Markup } from "./html.ts";
import type { Outline } from "./outline.ts";
import { costOf, note, section, taskLink, workerState } from "./pieces.ts";
import type { Subject } from "./subject.ts";

/** A longer time with no worker, such as a night's wait for approval, is cut out of the axis. */
const longestPause = 5 * 60_000;
const tickSeconds = [1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21_600, 86_400];

export function timelineSection({ session, now }: Subject, { entries, byId }: Outline): Markup {
  const workers = session?.workers.toSorted((first, second) => first.startedAt - second.startedAt) ?? [];
  if (workers.length === 0) return section("timeline", "Workers", "", note("No worker has started."));
  const lastKnown = workers.reduce((last, { startedAt, endedAt }) => Math.max(last, endedAt ?? startedAt), 0);
  const endOf = ({ endedAt, interrupted }: WorkerRecord) =>
    endedAt ?? (interrupted ? lastKnown : Math.max(now, lastKnown));
  const { offsets, pauses, length } = cutPauses(workers, endOf);
  const percent = (time: number) => (time / length) * 100;

  const bar = (worker: WorkerRecord) => {
    const { role, host, startedAt } = worker;
    const [state, time] = [workerState(worker), endOf(worker) - startedAt];
    // Any other state than completed always has room for its sign.
    const width = Math.max(percent(time), state === "completed" ? 0.3 : 1.5);
    const sign = state === "completed" ? "" : state === "running" ? "▸ " : "× ";
    const text = width > (sign + role).length * 0.65 + 0.3 ? sign + role : width >= 1.5 && (sign || role).charAt(0);
    const label = [
      role,
      host && `on ${host}`,
      `(${state})`,
      english.duration(time / 1000),
      costOf([worker]) && `cost ${costOf([worker])}`,
    ];
    return html`<svg class="bar ${state}" data-role="${role}" role="img" x="${percent(offsets.get(worker) ?? 0)}%"
      y="4" width="${width}%" height="20"><title>${label.filter(Boolean).join(" ")}</title>
      <rect width="100%" height="100%" rx="4"/><text x="50%" y="14">${text}</text></svg>`;
  };
  const row = (label: Content, own: WorkerRecord[]) => ({
    start: own[0]?.startedAt ?? 0,
    markup: html`<div class="lane"><span>${label}</span><svg>${own.map(bar)}</svg><span class="number">${costOf(own)}</span></div>`,
  });
  // Planners have no task, and a replan may have removed another worker's.
  const others = workers.filter(({ task }) => task === undefined || !byId.has(task));
  const rows = [
    ...others.map((worker) => row(worker.task ?? "planning", [worker])),
    ...entries.flatMap((entry) =>
      entry.isListed && entry.workers.length > 0 ? row(taskLink(entry), entry.workers) : [],
    ),
  ].sort((first, second) => first.start - second.start);

  const step = tickSeconds.find((seconds) => length / seconds <= 9000) ?? Math.ceil(length / 8000);
  const ticks = Array.from({ length: Math.ceil((length * 0.96) / step / 1000) }, (_, index) => index * step);
  const rule = (kind: string, time: number) =>
    html`<line class="${kind}" x1="${percent(time)}%" x2="${percent(time)}%" y2="100%"/>`;
  const legend = html`<ul class="legend"><li>▸ running</li><li>× failed, blocked or interrupted</li>
    ${pauses.length > 0 && html`<li><i class="line part"></i>a long pause, cut out</li>`}</ul>`;
  return section(
    "timeline",
    "Workers",
    legend,
    html`<div class="card timeline"><div class="lanes">
    <svg class="axis" aria-hidden="true">${ticks.map(
      (seconds) =>
        html`${rule("tick", seconds * 1000)}<text x="${percent(seconds * 1000)}%" dx="5" y="12">${english.duration(seconds).replace(/ 0.$/, "")}</text>`,
    )}${pauses.map((time) => rule("pause", time))}</svg>${rows.map(({ markup }) => markup)}</div></div>`,
  );
}

/** Where each worker starts on the axis, where pauses were cut, and its length. The workers are in order of starting. */
function cutPauses(workers: WorkerRecord[], endOf: (worker: WorkerRecord) => number) {
  const offsets = new Map<WorkerRecord, number>();
  const pauses: number[] = [];
  let origin = workers[0]?.startedAt ?? 0;
  let busyUntil = origin;
  for (const worker of workers) {
    const pause = worker.startedAt - busyUntil;
    if (pause > longestPause) {
      pauses.push(busyUntil - origin);
      origin += pause;
    }
    offsets.set(worker, worker.startedAt - origin);
    busyUntil = Math.max(busyUntil, endOf(worker));
  }
  return { offsets, pauses, length: Math.max(busyUntil - origin, 1) };
}
