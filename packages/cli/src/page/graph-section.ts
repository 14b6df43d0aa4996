import { figure } from "@plangate/core/checking";
import { count } from "../wording/units.ts";
import { html, type Markup } from "./html.ts";
import { box, type Drawing, drawGraph } from "./layout.ts";
import type { Outline } from "./outline.ts";
import { note, section, statusLabel } from "./pieces.ts";

/** A graph up to this wide shrinks to the page and stays legible. A wider one scrolls. */
const widestFitted = 1500;

export function graphSection(outline: Outline): Markup {
  const { entries, criticalPath, collisions } = outline;
  if (entries.length === 0) return section("graph", "Dependencies", "", note("There are no tasks."));
  const { width, height, boxes, arrows, linksLeftOut } = drawGraph(outline);
  const isLarge = width > widestFitted || boxes.length > 30;
  const legend = html`<ul class="legend">
    ${criticalPath.length > 0 && html`<li><i class="line critical"></i>critical path</li>`}
    ${entries.some(({ cycle }) => cycle) && html`<li><i class="line cycle"></i>cycle</li>`}
    ${entries.some(({ parent }) => parent) && html`<li><i class="line part"></i>part of</li>`}
    ${collisions.size > 0 && html`<li><span class="tag collision">collision</span>may write the same files</li>`}
    ${isLarge && html`<li><label><input type="checkbox" id="fit"> Fit to the page</label></li>`}
  </ul>`;
  const markers = ["plain", "critical", "cycle"].map(
    (kind) => html`<marker id="arrow-${kind}" class="${kind}" markerUnits="userSpaceOnUse" markerWidth="8"
      markerHeight="8" refX="7" refY="4" orient="auto"><path d="M0 0l8 4-8 4z"/></marker>`,
  );
  return section("graph", "Dependencies", legend, [
    boxes.length < entries.length &&
      note(
        `${figure(boxes.length)} of ${count(entries.length, "task")} are drawn: those in trouble or under way, then the critical path, then the next to run.`,
      ),
    linksLeftOut > 0 &&
      note(`Too dense to draw whole: ${count(linksLeftOut, "link")} left out. Each task lists its own.`),
    html`<div class="card canvas ${isLarge ? "large" : "small"}">
      <svg role="group" aria-label="Dependency graph. Arrow keys move between tasks, and Enter opens one."
        width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
      <defs>${markers}</defs>${arrows.map(arrow)}${boxes.map(node)}</svg></div>`,
  ]);
}

function arrow({ from, to, kind, points }: Drawing["arrows"][number]): Markup {
  const steps = points.map(({ x, y }, index) => {
    const last = points[index - 1];
    if (!last) return html`M${x} ${y}`;
    const middle = (last.x + x) / 2;
    if (index < points.length - 1) return html`C${middle} ${last.y} ${middle} ${y} ${x} ${y}`;
    // It ends level, so that the arrow's head sits square on the line.
    const level = x - Math.sign(x - last.x) * 8;
    return html`C${middle} ${last.y} ${(last.x + level) / 2 - (x - level) / 2} ${y} ${level} ${y}H${x}`;
  });
  return html`<path class="link ${kind}${from.parent === to && " part"}" data-from="${from.index}" data-to="${to.index}"
    marker-end="url(#arrow-${kind})" d="${steps}"/>`;
}

function node({ entry, x, y }: Drawing["boxes"][number]): Markup {
  const { index, task, isCritical, cycle, collisions } = entry;
  const collision =
    collisions.length > 0 && `collision ${collisions.slice(0, 2).join(", ")}${collisions.length > 2 ? "…" : ""}`;
  const remarks = [task.status, isCritical && "on the critical path", cycle && "in a cycle", collision];
  const label = `${task.id}: ${task.title} (${remarks.filter(Boolean).join(", ")})`;
  const room = 10;
  return html`<a id="node-${index}" href="#task-${index}" class="node ${task.status}${isCritical && " critical"}"
    data-index="${index}" aria-label="${label}"><title>${label}</title>
    <rect class="halo" x="${x - 4}" y="${y - 4}" width="${box.width + 8}" height="${box.height + 8}" rx="12"/>
    <rect class="box" x="${x}" y="${y}" width="${box.width}" height="${box.height}" rx="8"/>
    <foreignObject x="${x}" y="${y - room}" width="${box.width}" height="${box.height + room}">
    <div class="tags">${cycle && html`<span class="tag cycle">cycle</span>`}${collision && html`<span class="tag collision">${collision}</span>`}</div>
    <div class="top"><span class="id">${task.id}</span>${statusLabel(task.status)}</div>
    <div class="title" dir="auto">${task.title}</div></foreignObject></a>`;
}
