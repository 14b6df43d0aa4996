import { setMaxListeners } from "node:events";
import type { SessionEvent, WatchOptions } from "@plangate/core";
import { type Answer, PlangateError, type ReplanRequest, type SessionReport, type TaskStatus } from "@plangate/core";
import { requireSession } from "@plangate/core/internal";
import {
  decider,
  type LogChoice,
  type LogEntry,
  noteStarting,
  type SessionDiff,
  untilStarted,
} from "@plangate/runtime/ports";
import { Connection, Client as TemporalClient } from "@temporalio/client";
import { type ClusterOptions, clusterOf, unreachable } from "../cluster.ts";
import { createCodec } from "../codec.ts";
import type { SessionCommand } from "../protocol.ts";
import { openChannel } from "./channel.ts";
import { followRun, type TemporalRun, unlessEnded } from "./follow-run.ts";
import { choicesOf, startOf, type TemporalResumeOptions, type TemporalStartOptions } from "./options.ts";
import { readDiff, readLogs } from "./read-work.ts";
import { watchSession } from "./watch-session.ts";

export interface SessionDecision {
  session: string;
  /** The person who decided. By default, the system's name for the user. */
  by?: string;
}

/**
 * A decision is checked first, and one that is refused changes nothing. A stopped session goes on from it at once, with
 * the options of its last run. While no machine is up, a call rejects as `timed-out`, but a run's handle waits.
 */
export interface Client {
  /** Starts a session from a goal or a plan. An id that has been started already is refused as `session-busy`. */
  startRun(options: TemporalStartOptions): TemporalRun;
  /**
   * Follows a session from now on, and runs it again if it has stopped. On one that has ended, it only reports.
   * Options that it brings to a running session apply once that run stops.
   */
  resumeRun(options: TemporalResumeOptions): TemporalRun;
  readSession(options: { session: string }): Promise<SessionReport>;
  /**
   * As the local `watchSession`. With no `finish` here, a completed session does not end it. It throws for events
   * that are older than the namespace's retention.
   */
  watchSession(options: WatchOptions): AsyncGenerator<SessionEvent>;
  /** As the local `readDiff`. It fetches the commits into the clone. */
  readDiff(options: { session: string; task?: string }): Promise<SessionDiff>;
  /** As the local `readLogs`, from Temporal's history. A closed worker has its last 100 lines of activity. */
  readLogs(options: { session: string } & LogChoice): Promise<LogEntry[]>;
  answer(options: SessionDecision & Answer): Promise<SessionReport>;
  setTaskStatus(options: SessionDecision & { task: string; status: TaskStatus }): Promise<SessionReport>;
  requestReplan(options: SessionDecision & ReplanRequest): Promise<SessionReport>;
  tellTask(options: SessionDecision & { task: string; text: string }): Promise<SessionReport>;
  undoTask(options: SessionDecision & { task: string; withDependants?: boolean }): Promise<SessionReport>;
  /** Ends a session for good. Work that has landed stays. */
  cancelSession(options: SessionDecision): Promise<SessionReport>;
  /** Stops following. The sessions go on. */
  close(): Promise<void>;
}

/** Connects to Temporal, or rejects as `server-unreachable`. It uses the clone only for plan files, diffs and large payloads. */
export async function connect(options: ClusterOptions = {}): Promise<Client> {
  const { server, namespace, taskQueue } = clusterOf(options);
  const connection = await Connection.connect({ ...server, connectTimeout: 5000 }).catch((error) =>
    Promise.reject(unreachable(server.address, error)),
  );
  const codec = createCodec(options);
  const shared = { connection, namespace, dataConverter: { payloadCodecs: [codec] } };
  const client = new TemporalClient({ ...shared, workflow: { queryRejectCondition: "NOT_COMPLETED_CLEANLY" } });
  const archive = new TemporalClient(shared);
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const channelOf = (session: string) =>
    openChannel({ client, archive, connection, codec, taskQueue, closed: closing.signal }, requireSession(session));

  async function decide(
    { session, by }: SessionDecision,
    command: (by: string) => SessionCommand,
  ): Promise<SessionReport> {
    const channel = channelOf(session);
    await channel.sendOrReopen(command(decider(by)));
    return channel.report();
  }

  return {
    startRun(run) {
      async function begin() {
        const { session, start } = await startOf(run, options.repository);
        const channel = channelOf(session);
        await channel.start(start);
        return { channel, cursor: 0 };
      }
      return followRun(() => begin().finally(noteStarting(run.session)), run, closing.signal);
    },
    resumeRun({ session, ...run }) {
      async function begin() {
        const channel = channelOf(session);
        const cursor = await channel.send({ type: "resumed", choices: choicesOf(run) }).catch(unlessEnded);
        return { channel, cursor: cursor ?? Number.MAX_SAFE_INTEGER };
      }
      return followRun(begin, run, closing.signal);
    },
    readSession: async ({ session }) => channelOf(session).report(),
    async *watchSession(watch) {
      await untilStarted(watch.session);
      yield* watchSession(channelOf(watch.session), watch, closing.signal);
    },
    readDiff: async ({ session, task }) => readDiff(options, await channelOf(session).report(), task),
    readLogs: async ({ session, ...choice }) => readLogs(options, channelOf(session), choice),
    answer: ({ question, value, text, ...who }) =>
      decide(who, (by) => ({ type: "answered", by, answer: { question, value, text } })),
    setTaskStatus: ({ task, status, ...who }) => decide(who, (by) => ({ type: "task-set", by, task, status })),
    requestReplan: ({ text, task, scope, ...who }) =>
      decide(who, (by) => ({ type: "replan-requested", by, request: { text, task, scope } })),
    tellTask: ({ task, text, ...who }) => decide(who, (by) => ({ type: "told", by, task, text })),
    undoTask: ({ task, withDependants, ...who }) =>
      decide(who, (by) => ({ type: "undo-requested", by, task, withDependants })),
    cancelSession: (who) => decide(who, (by) => ({ type: "cancelled", by })),
    async close() {
      closing.abort(new PlangateError("invalid-usage", "The client is closed. Its sessions go on: connect again."));
      await connection.close();
    },
  };
}
