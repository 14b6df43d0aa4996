import { loadLanguage, PlangateError, type Store } from "@plangate/core";
import { hasEnded, Ledger, need, runTable, sessionTable } from "@plangate/core/internal";
import { type LocalProject, otherHome } from "./project.ts";

/** Every session that can be read, the most recently worked on first, and the error of each that cannot. */
export async function openSessions({
  store,
}: LocalProject): Promise<{ ledgers: Ledger[]; unreadable: Map<string, unknown> }> {
  const ledgers: Ledger[] = [];
  const unreadable = new Map<string, unknown>();
  for (const session of await store.list()) {
    await openLedger(store, session).then(
      (ledger) => ledgers.push(ledger),
      (error) => unreadable.set(session, error),
    );
  }
  const lastWorked = ({ records }: Ledger): number => {
    const run = records.get(runTable);
    return run?.endedAt ?? run?.startedAt ?? need(records, sessionTable).createdAt;
  };
  return { ledgers: ledgers.sort((first, second) => lastWorked(second) - lastWorked(first)), unreadable };
}

/** Those of the sessions that belong to this project. */
export async function ownSessions(project: LocalProject, ledgers: Ledger[]): Promise<Ledger[]> {
  const own: Ledger[] = [];
  for (const ledger of ledgers) if (!(await otherHome(project, ledger))) own.push(ledger);
  return own;
}

/**
 * The named session. With no name, a reader gets the latest one; a writer gets the only one that `fits`, or the
 * latest if none does, and never a guess among several.
 */
export async function findSession(
  project: LocalProject,
  session: string | undefined,
  fits?: (ledger: Ledger) => boolean,
): Promise<Ledger> {
  if (session !== undefined) return openLedger(project.store, session);
  const { ledgers: found, unreadable } = await openSessions(project);
  const own = await ownSessions(project, found);
  // Only the usual store is known to hold nothing but this repository's.
  const ledgers = own.length > 0 || project.home === undefined ? own : found;
  const fitting = fits ? ledgers.filter(fits) : [];
  if (fitting.length > 1) {
    const ids = fitting.map((ledger) => ledger.session).join(", ");
    throw new PlangateError("invalid-usage", `Several sessions could be meant. Name one (--session): ${ids}.`);
  }
  if (fitting[0]) return fitting[0];
  // The one that was meant may be the one that cannot be read.
  for (const error of unreadable.values()) throw error;
  if (ledgers[0]) return ledgers[0];
  const [latest] = found;
  const next = latest
    ? `The latest in its store, ${latest.session}, belongs to ${await otherHome(project, latest)}. Work on that there (--cwd), or plan a goal or run a plan file here.`
    : "Plan a goal or run a plan file first.";
  throw new PlangateError("unknown-session", `There is no session in ${project.root}. ${next}`);
}

async function openLedger(store: Store, session: string): Promise<Ledger> {
  const ledger = await Ledger.open(store, session);
  await loadLanguage(ledger.records.get(runTable)?.settings.language ?? "en");
  return ledger;
}

export function isUnfinished({ records }: Ledger): boolean {
  return !hasEnded(records);
}
