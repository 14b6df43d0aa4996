import { alignedTable } from "../../base/markdown.ts";

/** `columns` translates the headers of a queue's table, and of a change to one. */
export const queuePages = (columns: Record<string, string>) => ({
  "queue-table": ({ rows: [header = [], ...rows] }: { rows: string[][] }) =>
    alignedTable([header.map((name) => columns[name] ?? name), ...rows]),
});
