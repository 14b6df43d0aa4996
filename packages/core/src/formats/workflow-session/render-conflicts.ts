import { bullets, markdownLines, markdownPage, markdownText } from "../../base/markdown.ts";
import { conflictsFile } from "../../execution/briefs/artifacts.ts";
import type { ConflictResolution } from "../../planning/conflict.ts";
import { json, type SessionView } from "./session-view.ts";

type Decided = ConflictResolution["conflicts"][number];

export const conflictsPage = ".process/CONFLICT_RESOLUTION.md";

export function renderConflicts({ id, shape, conflicts: resolution }: SessionView): Record<string, string> {
  if (!resolution) return {};
  const { summary, conflicts, resolvedAt } = resolution;
  const record = { [conflictsFile]: json({ session_id: id, summary, conflicts, resolved_at: new Date(resolvedAt) }) };
  if (shape !== "nested") return record;

  const listed = (chosen: Decided[], say: (conflict: Decided) => string) => [
    bullets(chosen.map((conflict) => markdownText(`${conflict.area}: ${say(conflict)}`))),
  ];
  const where = (...decisions: Decided["decision"][]) =>
    conflicts.filter(({ decision }) => decisions.includes(decision));
  const page = markdownPage(`Conflict Resolution: ${markdownText(id)}`, {
    "Executive Summary": [markdownLines(summary)],
    "Conflict Analysis": conflicts.flatMap(({ area, severity, description, impact }) => [
      `### ${markdownText(area)}`,
      markdownLines(description),
      bullets([`Severity: ${severity}`, `Impact: ${markdownText(impact)}`]),
    ]),
    "Recommended Actions": listed(conflicts, decisionOf),
    // Only a refactor changes what already exists.
    "Migration Considerations": listed(where("refactor"), ({ impact }) => impact),
    "Next Steps": listed(where("defer", "skipped"), () => "still open"),
  });
  return { ...record, [conflictsPage]: page };
}

export function decisionOf({ decision, strategy }: Decided): string {
  return decision === strategy ? `${decision}, as recommended` : `${decision} (${strategy} was recommended)`;
}
