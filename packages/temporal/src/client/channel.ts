import { isPlangateError, PlangateError } from "@plangate/core";
import { quote, sessionTaken } from "@plangate/core/internal";
import {
  type Client,
  type Connection,
  isGrpcServiceError,
  QueryNotRegisteredError,
  QueryRejectedError,
  WorkflowExecutionAlreadyStartedError,
  type WorkflowHandle,
  WorkflowNotFoundError,
} from "@temporalio/client";
import { defaultPayloadConverter, type Payload, type PayloadCodec } from "@temporalio/common";
import { unreachable } from "../cluster.ts";
import {
  commandUpdate,
  eventsQuery,
  fromFailure,
  type Heartbeat,
  newsQuery,
  reopenQuery,
  reportQuery,
  type SessionCommand,
  type SessionStart,
  sessionEnded,
  workflowType,
} from "../protocol.ts";

interface Link {
  client: Client;
  /** Its queries are also answered by a Temporal run that has continued as new. */
  archive: Client;
  connection: Connection;
  codec: PayloadCodec;
  taskQueue: string;
  closed: AbortSignal;
}

export interface PastActivity {
  name: string;
  at: number;
  input: unknown;
  end?: { at: number; result: unknown };
}

export type Channel = ReturnType<typeof openChannel>;

const longestCall = 30_000;
/** The gRPC statuses for a call that was cancelled, ran out of time, was throttled, or found no poller or server. */
const unanswered = [1, 4, 8, 9, 14];

/** Calls on one session's Temporal workflow, with Temporal's failures put in plangate's terms. */
export function openChannel({ client, archive, connection, codec, taskQueue, closed }: Link, session: string) {
  const handle: WorkflowHandle = client.workflow.getHandle(session);

  async function call<Result>(request: () => Promise<Result>): Promise<Result> {
    closed.throwIfAborted();
    // Temporal's client never removes its listeners, so each call gets a signal of its own.
    const own = new AbortController();
    const abort = () => own.abort();
    closed.addEventListener("abort", abort);
    try {
      const abortable = () => connection.withAbortSignal(own.signal, request);
      return await connection.withDeadline(Date.now() + longestCall, abortable);
    } catch (error) {
      closed.throwIfAborted();
      const isRejected = error instanceof QueryRejectedError;
      if (!isRejected && !(error instanceof QueryNotRegisteredError)) throw await explain(error);
      // The query fell between two Temporal runs, or else the last one failed or was terminated.
      const { status } = await call(() => handle.describe());
      const isSound = ["RUNNING", "COMPLETED", "CONTINUED_AS_NEW"].includes(status.name);
      if (isSound && isRejected) return call(request);
      // Temporal's client reports every failed query so, also one that an overloaded machine gave up on.
      if (isSound) throw new PlangateError("timed-out", `No machine could answer for ${session}: ${error.message}`);
      const problem = `Temporal reports session ${session} as ${status.name.toLowerCase()}. Start a new one.`;
      throw (await handle.result().catch(fromFailure)) ?? new PlangateError("session-ended", problem);
    } finally {
      closed.removeEventListener("abort", abort);
    }
  }

  async function explain(error: unknown): Promise<unknown> {
    if (error instanceof WorkflowExecutionAlreadyStartedError) return sessionTaken(session);
    if (error instanceof WorkflowNotFoundError) {
      const unknown = new PlangateError("unknown-session", `Temporal has no session ${quote(session)}. Check its id.`);
      return handle.describe().then(
        () => sessionEnded(session),
        () => unknown,
      );
    }
    const cause = error instanceof Error && !isPlangateError(error) && error.cause;
    if (!isGrpcServiceError(cause) || !unanswered.includes(cause.code)) return fromFailure(error) ?? error;
    const problem = `No machine answered for session ${session} on the task queue ${quote(taskQueue)}.`;
    return connection
      .withDeadline(Date.now() + 3000, () => connection.workflowService.getSystemInfo({}))
      .then(
        () => new PlangateError("timed-out", `${problem} Start one with startWorker.`, { cause }),
        () => unreachable(connection.options.address, cause),
      );
  }

  function begin(args: unknown[], workflowIdReusePolicy: "ALLOW_DUPLICATE" | "ALLOW_DUPLICATE_FAILED_ONLY") {
    // Until it is known to be lost, a machine may also be holding the workflow's own next step.
    const workflowTaskTimeout = 1000 * Math.min(Math.max((args[0] as SessionStart).lostAfter, 10), 120);
    const options = { workflowId: session, taskQueue, args, workflowTaskTimeout, workflowIdReusePolicy };
    return call(() => client.workflow.start(workflowType, options));
  }
  const send = (command: SessionCommand) => call(() => handle.executeUpdate(commandUpdate, { args: [command] }));

  return {
    start: (start: SessionStart) => begin([start], "ALLOW_DUPLICATE_FAILED_ONLY"),
    send,
    /** As `send`. A completed session's execution is over, so a new one goes on from its records. */
    async sendOrReopen(command: SessionCommand): Promise<unknown> {
      const unless = (code: string) => (error: unknown) =>
        isPlangateError(error) && error.code === code ? undefined : Promise.reject(error);
      const sent = await send(command).catch(unless("session-ended"));
      if (sent !== undefined) return sent;
      await call(() => handle.result());
      const reopening = await call(() => handle.query(reopenQuery, command));
      if ("refusal" in reopening) throw new PlangateError(reopening.code, reopening.refusal);
      // Another client may have been first.
      return (await begin(reopening.args, "ALLOW_DUPLICATE").catch(unless("session-busy"))) ?? send(command);
    },
    report: () => call(() => handle.query(reportQuery)),
    news: (after: number) => call(() => handle.query(newsQuery, after)),
    /** From the latest Temporal run, or an earlier one. */
    events: (after: number, run?: string) =>
      call(() => (run ? archive.workflow.getHandle(session, run) : handle).query(eventsQuery, after)),
    /** The activities with these names, over all the session's Temporal runs, in the order that they were asked for. */
    async activities(names: string[]): Promise<PastActivity[]> {
      const decode = async (payloads: Payload[] | null | undefined) =>
        (await codec.decode(payloads?.slice(0, 1) ?? [])).map((each) => defaultPayloadConverter.fromPayload(each))[0];
      const all: PastActivity[] = [];
      for (let run: string | undefined; run !== ""; ) {
        const events = (await call(() => client.workflow.getHandle(session, run).fetchHistory())).events ?? [];
        const found = new Map<string, PastActivity>();
        for (const { eventId, eventTime, ...event } of events) {
          const [asked, ended] = [
            event.activityTaskScheduledEventAttributes,
            event.activityTaskCompletedEventAttributes,
          ];
          const at = Number(eventTime?.seconds) * 1000 + Math.floor((eventTime?.nanos ?? 0) / 1e6);
          const name = asked?.activityType?.name ?? "";
          if (names.includes(name)) found.set(`${eventId}`, { name, at, input: await decode(asked?.input?.payloads) });
          const activity = ended && found.get(`${ended.scheduledEventId}`);
          if (activity) activity.end = { at, result: await decode(ended.result?.payloads) };
        }
        all.unshift(...found.values());
        run = events[0]?.workflowExecutionStartedEventAttributes?.continuedExecutionRunId ?? "";
      }
      return all;
    },
    async heartbeats(): Promise<Heartbeat[]> {
      const { pendingActivities } = (await call(() => handle.describe())).raw;
      const beats = (pendingActivities ?? []).flatMap(({ heartbeatDetails }) => heartbeatDetails?.payloads ?? []);
      return (await codec.decode(beats)).flatMap(
        (beat) => defaultPayloadConverter.fromPayload<Heartbeat | undefined>(beat) ?? [],
      );
    },
  };
}
