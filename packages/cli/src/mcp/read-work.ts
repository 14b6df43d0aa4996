// Hosts refuse a long result, so these give a part at a time.
import { type DiffOptions, type LogOptions, readDiff, readLogs, readSession } from "@plangate/runtime";
import { cutMiddle, requireTasks } from "@plangate/runtime/internal";
import { workingOn } from "../commands/working.ts";

const pageLength = 30_000;
const mostListed = 200;

export async function diffPage({ offset, ...options }: DiffOptions & { offset: number }) {
  const { patch, parts, ...diff } = await readDiff(options);
  const end = offset + pageLength;
  const listed = parts.map(({ files, ...part }) => ({
    ...part,
    fileCount: files.length,
    files: files.slice(0, mostListed),
  }));
  return {
    ...diff,
    ...(offset === 0 && { parts: listed }),
    patch: patch.slice(offset, end),
    nextOffset: end < patch.length ? end : null,
  };
}

export async function logsPage({ offset, ...options }: LogOptions & { offset: number }) {
  const all = await readLogs(options);
  const longest = options.worker === undefined ? 2000 : pageLength;
  const entries = [];
  let length = 0;
  for (const entry of all.slice(offset)) {
    const shown = { ...entry, text: cutMiddle(entry.text, longest) };
    length += JSON.stringify(shown).length;
    if (length > pageLength && entries.length > 0) break;
    entries.push(shown);
  }
  const end = offset + entries.length;
  return { entries, total: all.length, nextOffset: end < all.length ? end : null };
}

export async function taskStatus({ task: id, ...options }: LogOptions & { task: string }) {
  const report = await readSession(options);
  requireTasks(report, id);
  const task = report.tasks.find((each) => each.id === id);
  return {
    session: report.session,
    task: task ? { ...task, evidence: task.evidence.slice(-5) } : null,
    working: await workingOn(options, report, id),
  };
}
