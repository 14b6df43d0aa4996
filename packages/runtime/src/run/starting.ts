/** `startRun` returns before its session is stored. These are the sessions that this process may yet store. */
const starting = new Map<Promise<void>, string | undefined>();

/** Call the result once the session is stored, or will not be. */
export function noteStarting(session: string | undefined): () => void {
  let settle = () => {};
  const settled = new Promise<void>((resolve) => {
    settle = resolve;
  });
  starting.set(settled, session);
  return () => {
    starting.delete(settled);
    settle();
  };
}

export async function untilStarted(session: string): Promise<void> {
  await Promise.all([...starting].flatMap(([settled, name]) => (name === session ? [settled] : [])));
}
