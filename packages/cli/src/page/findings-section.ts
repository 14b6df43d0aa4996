import { basename } from "node:path";
import type { Finding } from "@plangate/core";
import { count } from "../wording/units.ts";
import { html, type Markup } from "./html.ts";
import type { Outline } from "./outline.ts";
import { note, section, taskLinks } from "./pieces.ts";
import type { Subject } from "./subject.ts";

const mostFindings = 200;

export function findingsSection({ findings, verdict }: Subject, outline: Outline): Markup {
  const gravestFirst = ["critical", "high", "medium", "low"].flatMap((severity) =>
    findings.filter((finding) => finding.severity === severity),
  );
  const item = (finding: Finding & { recommendation?: string }) => {
    const { severity, code, message, tasks, file, recommendation } = finding;
    const collision = outline.collisions.get(finding);
    return html`<li><span class="tag severity-${severity}">${severity}</span><div>
      <p>${message} ${recommendation}</p>
      <p class="quiet">${collision ? html`<span class="tag collision">collision ${collision}</span>` : code}${file && ` in ${basename(file)}`}
      ${taskLinks(tasks, outline)}</p></div></li>`;
  };
  const rest = findings.length - mostFindings;
  return section("findings", "Findings", verdict && html`<span class="quiet">Verdict <code>${verdict}</code></span>`, [
    findings.length === 0
      ? note(verdict ? "The checks found nothing." : "There is no plan to check yet.")
      : html`<ul class="card findings">${gravestFirst.slice(0, mostFindings).map(item)}</ul>`,
    rest > 0 && note(`And ${count(rest, "more finding")}, none of them graver.`),
  ]);
}
