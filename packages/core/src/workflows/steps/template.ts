export const templatePath = ".dev-team-agents/templates/plan-template.md";

/** The sections that code fills in, in their usual order, and how a template's headings name them. */
const parts = {
  context: /^context$/,
  scope: /^scope$/,
  approach: /^approach$/,
  steps: /^steps$/,
  risks: /^risks( (&|and) dependencies)?$/,
  done: /^definition of done$/,
};
export type StandardSection = keyof typeof parts;

/** One with no `field` is the project's own, and the planner fills it in. */
type Column = { label: string; field: "id" | "action" | keyof typeof namedColumns | undefined };

interface Template {
  /** One with no `part` is the project's own, and the planner writes it. */
  sections: ({ part: StandardSection; heading?: string } | { part?: undefined; heading: string })[];
  columns?: Column[];
  closer?: string;
}

/** A template's sections, its columns for steps, and its closer: what follows its last rule. With no headings, the usual sections apply. */
export function readTemplate(text = ""): Template {
  const clean = text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/<!--.*?-->/gs, "");
  const blocks = clean.split(/^ {0,3}(?:[-*_━═] *){3,}$/m);
  const last = blocks.slice(1).findLast((block) => block.trim());
  const closer = last === undefined || /^#+ /m.test(last) ? undefined : last.replace(/^\s*\n/, "").trimEnd();

  const headings = [...`${clean}\n`.matchAll(/^(#{1,6}) +(.+)\n?((?:(?!#{1,6} ).*\n)*)/gm)].map(
    ([, marks = "", words = "", body = ""]) => {
      const heading = words.trim();
      const name = heading.toLowerCase().replace(/^[\P{L}]+|[\P{L}]+$/gu, "");
      return {
        level: marks.length,
        heading,
        body,
        part: (Object.keys(parts) as StandardSection[]).find((part) => parts[part].test(name)),
      };
    },
  );
  const steps =
    headings.find(({ part }) => part === "steps") ?? headings.find(({ part, body }) => !part && stepsHeader.test(body));
  if (steps) steps.part = "steps";
  const level = (headings.find(({ part }) => part) ?? headings[1])?.level;
  const sections: Template["sections"] = headings
    .filter((each) => each.level === level)
    .map(({ heading, part }) => (part ? { heading, part } : { heading }));
  if (sections.length === 0)
    return { sections: (Object.keys(parts) as StandardSection[]).map((part) => ({ part })), closer };
  return {
    sections: sections.some(({ part }) => part === "steps") ? sections : [...sections, { part: "steps" }],
    columns: readColumns(steps?.body ?? ""),
    closer,
  };
}

const stepsHeader = /^\| *# *\|.*/m;
const namedColumns = { files: /\b(files|areas)\b/i, complexity: /\bcomplexity\b/i, group: /^par(\b|allel)/i };

/** The first two are the number and the action, whatever they are called. */
function readColumns(section: string): Column[] | undefined {
  const cells = stepsHeader.exec(section)?.[0].split(/(?<!\\)\|/) ?? [];
  const labels = cells.map((cell) => cell.trim()).filter(Boolean);
  if (labels.length < 2) return undefined;
  const names = Object.keys(namedColumns) as (keyof typeof namedColumns)[];
  return labels.map((label, index) => ({
    label,
    field: index < 2 ? (["id", "action"] as const)[index] : names.find((name) => namedColumns[name].test(label)),
  }));
}
