import type { Plan, PlanCheck } from "@plangate/core";
import type { Spell } from "../invocation.ts";
import { count } from "../wording/units.ts";
import { findingsView } from "./findings.ts";
import type { Screen } from "./screen.ts";
import { blocks, bold, dim, lines, screenful, statusCell } from "./words.ts";

export function checkView(
  screen: Screen,
  check: Plan & PlanCheck & { tag?: string },
  { path, cwd, spell }: { path: string; cwd: string; spell: Spell },
): string {
  const { goal, tasks, waves, verdict, tag } = check;
  const byId = new Map(tasks.map((task) => [task.id, task]));
  const begun = tasks.some(({ status }) => status !== "pending");
  const groups = waves.length > 0 ? waves.map((ids) => ids.flatMap((id) => byId.get(id) ?? [])) : [tasks];
  const rows = groups.flatMap((group, wave) =>
    group.map(({ id, title, status }, index) => [
      dim(waves.length > 0 && index === 0 ? `wave ${wave + 1}` : ""),
      bold(id),
      begun ? statusCell(status, status) : "",
      title,
    ]),
  );
  const parents = tasks.length - rows.length;
  const size = [
    count(rows.length, "task"),
    waves.length > 0 && `in ${count(waves.length, "wave")}`,
    parents > 0 && `under ${count(parents, "parent")}`,
  ];
  const next =
    verdict === "BLOCK_EXECUTION"
      ? { label: "Correct the plan, then check it again", command: spell("check", path) }
      : { label: "Run it", command: spell("run", path) };
  const done = groups.flat().filter(({ status }) => status === "completed").length;
  const extent = `${size.filter(Boolean).join(" ")}${done > 0 ? `, ${done} done` : ""}`;
  return blocks(
    lines(
      screen.paragraph(bold(goal)),
      screen.paragraph(dim(`${path}${tag === undefined ? "" : `, tag ${tag}`}: ${extent}`)),
    ),
    screen.table(rows),
    // The heading has scrolled away by now.
    rows.length > screenful && screen.paragraph(extent),
    findingsView(screen, check, cwd),
    screen.steps([next]),
  );
}
