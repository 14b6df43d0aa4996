import type { ChildProcess } from "node:child_process";
import type { Socket } from "node:net";
import { messageOf } from "@plangate/core/internal";

/** One git process that answers many requests, in order. It starts on demand, and never keeps Node alive while idle. */
export interface Batch {
  /** Rejects with git's words if it ended before it answered. */
  ask(request: string): Promise<Buffer>;
  /** Resolves once git has ended. A later request starts another. */
  close(): Promise<void>;
}

/** How long the answer that starts with this line is, after the line. */
export type BodyLength = (line: string) => number;

const idleMs = 10_000;

export function openBatch(start: () => ChildProcess, bodyLength: BodyLength): Batch {
  let current: Batch | undefined;

  function connect(): Batch {
    const child = start();
    const waiting: { resolve(answer: Buffer): void; reject(error: Error): void }[] = [];
    const handles = [child, ...(child.stdio as (Socket | null)[])];
    let [chunks, length, needed, errors] = [[] as Buffer[], 0, 1, ""];
    let isClosing = false;
    const idle = setTimeout(() => waiting.length === 0 && batch.close(), idleMs).unref();

    child.stdin?.on("error", () => {});
    child.stderr?.on("data", (chunk) => {
      errors = `${errors}${chunk}`.slice(-4000);
    });
    child.stdout?.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      length += chunk.length;
      if (length < needed) return;
      let rest = Buffer.concat(chunks);
      for (;;) {
        const end = rest.indexOf("\n");
        needed = end < 0 ? rest.length + 1 : end + 1 + bodyLength(rest.toString("utf8", 0, end));
        if (rest.length < needed) break;
        waiting.shift()?.resolve(rest.subarray(0, needed));
        rest = rest.subarray(needed);
      }
      [chunks, length] = [[rest], rest.length];
      idle.refresh();
      if (waiting.length === 0 && !isClosing) for (const handle of handles) handle?.unref();
    });
    const ended = new Promise<string>((resolve) => {
      child.on("error", (error) => resolve(messageOf(error)));
      child.on("close", (code, killer) => resolve(errors.trim() || `It ended with ${killer ?? `exit code ${code}`}.`));
    }).then((reason) => {
      clearTimeout(idle);
      if (current === batch) current = undefined;
      for (const { reject } of waiting) reject(new Error(reason));
    });

    const batch: Batch = {
      ask: (request) =>
        new Promise((resolve, reject) => {
          if (waiting.push({ resolve, reject }) === 1) for (const handle of handles) handle?.ref();
          child.stdin?.write(request);
        }),
      close() {
        if (current === batch) current = undefined;
        isClosing = true;
        for (const handle of handles) handle?.ref();
        child.stdin?.end();
        return ended;
      },
    };
    return batch;
  }

  return {
    async ask(request) {
      current ??= connect();
      return current.ask(request);
    },
    close: async () => current?.close(),
  };
}
