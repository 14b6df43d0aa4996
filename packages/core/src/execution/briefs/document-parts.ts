import { codeBlock, markdownCode, paragraphs, section } from "../../base/markdown.ts";
import { need, type Reader } from "../../kernel/records.ts";
import { planTable } from "../../kernel/tables.ts";
import { leavesOf } from "../../plan/graph/leaves.ts";
import type { Task } from "../../plan/plan.ts";
import { documentTable, omissionsTable, partsOf } from "../../session/document.ts";

/** In characters. */
const limit = 24_000;

/**
 * The parts of the session's document that a task or its parents come from, and as much of its background as fits. Its
 * file may be in no checkout.
 */
export function documentSection(records: Reader, task: Task): string {
  const document = records.get(documentTable);
  if (!document) return "";
  const background = (records.get(omissionsTable) ?? []).flatMap(({ as, parts }) => (as === "background" ? parts : []));
  const { plan } = need(records, planTable);
  const own = plan.tasks.filter(({ id }) => leavesOf(plan, id).includes(task.id)).flatMap(partsOf);
  const shown = new Map<number, string>();
  let room = limit;
  for (const number of new Set([...own, ...background])) {
    const text = document.parts[number - 1]?.text ?? "";
    if (text.length <= room) shown.set(number, text);
    else if (own.includes(number))
      shown.set(number, `${text.slice(0, Math.max(room, 0)).replace(/\p{Cs}$/u, "")}… (cut short)`);
    if (shown.has(number)) room -= text.length;
  }
  const texts = [...shown].sort(([first], [second]) => first - second).map(([, text]) => text);
  const lead = `From ${markdownCode(document.path)}, which you must not change. Where these passages differ from the task, or ask for more, the task holds.`;
  return section("What the plan was made from", texts.length > 0 && paragraphs(lead, codeBlock(texts.join("\n\n"))));
}
