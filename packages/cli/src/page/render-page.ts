import { createHash } from "node:crypto";
import { figure } from "@plangate/core/checking";
import { statusWord } from "../views/words.ts";
import { english } from "../wording/en.ts";
import { count } from "../wording/units.ts";
import { findingsSection } from "./findings-section.ts";
import { graphSection } from "./graph-section.ts";
import { html, Markup } from "./html.ts";
import { type Outline, outlineOf } from "./outline.ts";
import { costOf, facts, icons, statuses, statusLabel, timeOf } from "./pieces.ts";
import { script } from "./script.ts";
import { styles } from "./styles.ts";
import type { Subject } from "./subject.ts";
import { tasksSection } from "./tasks-section.ts";
import { timelineSection } from "./timeline-section.ts";
import { sessionLogSection } from "./work-section.ts";

const allow = (source: string) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

/** One whole page. Its policy allows its own style and script, and nothing else. */
export function renderPage(subject: Subject): string {
  const outline = outlineOf(subject);
  const policy = `default-src 'none'; style-src ${allow(styles)}; script-src ${allow(script)}; base-uri 'none'; form-action 'none'`;
  return html`<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${new Markup(policy)}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${subject.goal || subject.name} · plangate</title><style>${new Markup(styles)}</style></head>
    <body>${icons}${header(subject, outline)}<main>
    ${graphSection(outline)}${findingsSection(subject, outline)}
    ${subject.session && timelineSection(subject, outline)}${tasksSection(subject, outline)}${sessionLogSection(subject)}</main>
    <footer class="quiet">As it stood at ${timeOf(subject.now)}</footer>
    <script>${new Markup(script)}</script></body></html>\n`.source;
}

function header({ name, goal, tasks, findings, verdict, session }: Subject, { criticalLength }: Outline): Markup {
  const tally = statuses
    .map((status) => ({ status, number: tasks.filter((task) => task.status === status).length }))
    .filter(({ number }) => number > 0);
  let filled = 0;
  const shares = tally.map(({ status, number }) => {
    const [start, width] = [filled, (number / tasks.length) * 100];
    filled += width;
    return html`<rect class="${status}" x="${start}%" width="${width}%" height="100%"/>`;
  });
  const usage = session && session.usage.workers > 0 ? session.usage : undefined;
  const blocked = verdict === "BLOCK_EXECUTION" && "This plan cannot run until its critical findings are corrected.";
  const alerts = [
    session?.code !== "question-open" && (session?.reason ?? blocked),
    ...(session?.questions ?? []).map(({ id, text }) => html`${text} <code>${id}</code>`),
  ];
  return html`<header><div class="heading">
    <p class="source"><b>plangate</b> <span class="id">${name}</span> ${session && statusLabel(session.status, statusWord(session))}</p>
    <nav aria-label="Sections"><a href="#graph">Dependencies</a> <a href="#findings">Findings</a>
    ${session && html`<a href="#timeline">Workers</a>`} ${tasks.length > 0 && html`<a href="#tasks">Tasks</a>`}</nav></div>
    <h1 dir="auto">${goal || name}</h1>
    ${alerts.map((alert) => alert && html`<p class="alert">${alert}</p>`)}
    <div class="summary">${facts({
      Tasks: figure(tasks.length),
      "Critical path": criticalLength > 0 && count(criticalLength, "task"),
      Findings: figure(findings.length),
      Workers: usage && figure(usage.workers),
      Time: usage && english.duration(usage.seconds),
      Cost: usage && costOf(session?.workers ?? [], usage.cost === null),
    })}<div class="progress"><svg aria-hidden="true">${shares}</svg>
    <p>${tally.map(({ status, number }) => statusLabel(status, `${figure(number)} ${status}`))}</p></div></div></header>`;
}
