import type { Evidence, WorkerRecord } from "@plangate/core";
import { figure, plainLine } from "@plangate/core/checking";
import { commandResult, commandText } from "../views/words.ts";
import { english } from "../wording/en.ts";
import { count } from "../wording/units.ts";
import { type Content, html, type Markup } from "./html.ts";
import type { Entry, Outline } from "./outline.ts";
import {
  codes,
  costOf,
  facts,
  note,
  section,
  statusLabel,
  taskLinks,
  timeOf,
  tokensOf,
  workerState,
} from "./pieces.ts";
import type { Subject, Work } from "./subject.ts";
import { workOf } from "./work-section.ts";

export function tasksSection({ work }: Subject, outline: Outline): Content {
  const { entries } = outline;
  const listed = entries.filter(({ isListed }) => isListed);
  const filter = html`<span><span id="matches" class="quiet" role="status"></span>
    <input id="filter" type="search" aria-label="Filter the tasks" placeholder="Filter by id, title or status" hidden></span>`;
  return (
    listed.length > 0 &&
    section("tasks", "Tasks", filter, [
      listed.length < entries.length &&
        note(`${figure(listed.length)} of ${count(entries.length, "task")} are listed, chosen as for the graph.`),
      html`<div class="card">${listed.map((entry) => taskRow(entry, outline, work?.get(entry.task.id)))}</div>`,
    ])
  );
}

function taskRow(entry: Entry, outline: Outline, work: Work | undefined): Markup {
  const { index, task, workers, subtasks, isCritical, cycle, isDrawn, collisions } = entry;
  const { id, title, status, flags, attempts, evidence, startedAt, endedAt } = task;
  const tags = [
    isCritical && html`<span class="tag">critical path</span>`,
    cycle && html`<span class="tag cycle">cycle</span>`,
    collisions.length > 0 && html`<span class="tag collision">collision</span>`,
    [...flags, ...(attempts > 0 ? [count(attempts, "failed attempt")] : [])].map(
      (flag) => html`<span class="tag severity-medium">${flag}</span>`,
    ),
  ];
  return html`<details id="task-${index}"><summary>${statusLabel(status)} <span class="id">${id}</span>
    <span class="name"><bdi>${title}</bdi> ${tags}</span>
    <span class="number">${startedAt !== undefined && endedAt !== undefined && english.duration((endedAt - startedAt) / 1000)}</span>
    <span class="number cost">${costOf(workers)}</span></summary>
    <div class="body"><div>${facts({
      Description: task.description,
      "Part of": task.parent !== undefined && taskLinks([task.parent], outline),
      Subtasks: taskLinks(
        subtasks.map((subtask) => subtask.task.id),
        outline,
      ),
      "Depends on": taskLinks(task.dependsOn, outline),
      Proof: task.proof,
      "Tests removed": codes((task.removed ?? []).map(plainLine)),
      Approach: task.approach,
      "Commit message": task.commitMessage,
      Writes: codes([...task.writes, ...task.configures].map(plainLine)),
      Verify: codes(task.verify.map((command) => commandText(english, command))),
      Acceptance: task.acceptance.map((criterion) => html`<p>${criterion}</p>`),
      Summary: task.summary,
      "Last failure": status !== "completed" && task.reason,
      Changed: codes(task.files.map(plainLine)),
      [status === "completed" ? "Commit" : "Kept work"]: task.commit && codes([task.commit.slice(0, 12)]),
    })}${workers.length > 0 && workerTable(workers)}
    ${isDrawn && html`<p><a class="back" href="#node-${index}">Show in the graph</a></p>`}</div>
    <div><h3>Evidence</h3>${evidence.length > 0 ? html`<ol class="evidence">${evidence.map(evidenceItem)}</ol>` : note("None.")}</div>
    ${workOf(work)}</div></details>`;
}

function workerTable(workers: WorkerRecord[]): Markup {
  const row = (worker: WorkerRecord) => {
    const { id, host, error, startedAt, endedAt } = worker;
    return html`<tr><td>${id}${host && ` on ${host}`}</td><td>${workerState(worker)}${error && `: ${error.message}`}</td>
      <td>${endedAt !== undefined && english.duration((endedAt - startedAt) / 1000)}</td><td>${tokensOf([worker])}</td><td>${costOf([worker])}</td></tr>`;
  };
  return html`<table><tr>${["Worker", "State", "Time", "Tokens", "Cost"].map((name) => html`<th>${name}</th>`)}</tr>${workers.map(row)}</table>`;
}

function evidenceItem(entry: Evidence): Markup {
  const tree = "commit" in entry && entry.commit && ` · tree ${entry.commit.slice(0, 12)}`;
  const item = (headline: string, body?: Content) =>
    html`<li><b>${headline}</b>${body}<p class="quiet">${timeOf(entry.at)}${tree}</p></li>`;
  switch (entry.kind) {
    case "command":
      return item(`The runner's command: ${commandResult(english, entry)}`, [
        html`<p>${codes([commandText(english, entry.command)])} exit ${entry.exitCode ?? "none"}</p>`,
        entry.tail.trim() && html`<pre>${entry.tail.trimEnd().replaceAll("\r\n", "\n")}</pre>`,
      ]);
    case "turn":
      return item(`The ${entry.role} worker said: ${entry.outcome}`, [
        html`<p>${entry.summary} ${codes(entry.files.map(plainLine))}</p>`,
        entry.breaches.map((breach) => html`<p class="refused">Refused: ${breach}</p>`),
      ]);
    case "degraded":
      return item(
        `${entry.confirmedBy} went on without: ${entry.missingRoles.join(", ")}`,
        html`<p>${entry.cause} ${entry.effect}</p>`,
      );
    case "override":
      return item(`${entry.by} set it to ${entry.status}`);
  }
}
