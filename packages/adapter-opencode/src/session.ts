import { rm, writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { Usage, WorkerRequest, WorkerResult } from "@plangate/core";
import { jsonOf, messageOf } from "@plangate/core/internal";
import { HostFailure, notInTurn, type OpenWorker, within } from "@plangate/runtime/hosts";
import { z } from "zod";
import { activityReporter } from "./activity.ts";
import { type HostError, type OpenCodeEvent, OpenCodeMessage } from "./events.ts";
import { crash, failureOfError, failureOfRetry, ServerRefusal } from "./failures.ts";
import { loopGuard } from "./loop-guard.ts";
import { refuseProjectSettings, sessionRules } from "./permissions.ts";
import { requestAnswerer } from "./request-answerer.ts";
import type { OpenCodeConnection } from "./server.ts";
import { hiddenVariables } from "./server-environment.ts";
import { chooseModel, readSettings } from "./settings.ts";

interface Turn {
  running: boolean;
  guard: ReturnType<typeof loopGuard>;
  /** The last error that OpenCode announced. */
  announced?: HostError;
  /** Why the adapter interrupted it. */
  failure?: unknown;
  interrupting?: Promise<void>;
  /** While it can be steered: the id of the last message that was put into it. Ids rise. */
  steered: Promise<string> | undefined;
  /** OpenCode has stored its first message, which steering must not overtake. */
  begin(): void;
}

const closeSeconds = 20;
const replyRule = "Your final message must be one JSON object, with no other text, that fits this schema:";
const reminder = "A message came while you were replying. Act on it, and then give your reply again.";

/** Opens a session and starts it on the request's brief. `request.cwd` is a real path. */
export async function startSession(
  connection: OpenCodeConnection,
  request: WorkerRequest,
  projectSettings: boolean,
): Promise<OpenWorker> {
  const { client, folder } = connection;
  if (!folder && !projectSettings) refuseProjectSettings(request.cwd);
  const standIn = projectSettings ? undefined : folder?.standIn;
  const directory = standIn ?? request.cwd;
  const post = (path: string, body?: unknown) => client.call("POST", path, { directory, body });

  const release = await connection.hold?.(directory);
  const settings = await readSettings(connection, directory);
  const permission = sessionRules(request, { userRules: settings.agent?.permission ?? [], standIn, projectSettings });
  // Without a title, OpenCode spends a request to the model on one.
  const created = await post("/session", { title: `plangate ${request.role} ${request.id}`, permission });
  const { id } = z.object({ id: z.string().regex(/^\w+$/) }).parse(created);
  const path = `/session/${id}`;
  const place = { cwd: request.cwd, env: { ...hiddenVariables, ...request.env } };
  if (folder) await writeFile(folder.workerFile(id), JSON.stringify(place));

  const report = activityReporter(request);
  const requests = requestAnswerer(request, post);
  const measure = usageMeter();
  const stopListening = client.listen((event) => {
    if ("sessionID" in event && event.sessionID === id) receive(event).catch(interrupt);
  });
  let turn = newTurn();
  let result = runTurn(request.brief);

  async function receive(event: OpenCodeEvent): Promise<void> {
    if (event.type === "session.error") turn.announced = event.error;
    if (event.type === "message.updated" && event.info.role === "assistant") turn.begin();
    const failure = event.type === "session.status" ? failureOfRetry(event.status) : turn.guard(event);
    if (failure) void interrupt(failure);
    report.event(event);
    await requests.answer(event);
  }

  async function prompt(text: string, noReply = false): Promise<OpenCodeMessage> {
    const body = {
      noReply,
      parts: [{ type: "text", text }],
      agent: settings.agent?.name,
      model: chooseModel(settings, request.model),
      // OpenCode's `format` would force a tool call, which many models refuse, and it checks nothing.
      system: request.output && `${replyRule} ${JSON.stringify(request.output)}`,
    };
    try {
      return OpenCodeMessage.parse(await post(`${path}/message`, body));
    } catch (error) {
      if (!(error instanceof ServerRefusal && error.status === 500)) throw error;
      // This status comes with no reason. An event has it, and may be a moment behind.
      await sleep(250);
      throw turn.announced ? failureOfError(turn.announced) : error;
    }
  }

  /** OpenCode reads a steering message before its next request to the model, and may just have made its last. */
  async function converse(text: string): Promise<OpenCodeMessage> {
    const message = await prompt(text).finally(turn.begin);
    let steered: Turn["steered"];
    let last = "";
    while (steered !== turn.steered) {
      steered = turn.steered;
      last = (await steered) ?? "";
    }
    const { error, parentID = last } = message.info;
    if (parentID < last && !error && !turn.failure) return converse(reminder);
    turn.steered = undefined;
    return message;
  }

  async function steer(text: string): Promise<void> {
    const before = turn.steered;
    if (!before || turn.failure) throw notInTurn(id);
    const sent = before.then(() => prompt(text, true));
    turn.steered = sent.then(
      ({ info }) => info.id,
      () => before,
    );
    await sent;
  }

  async function runTurn(text: string): Promise<WorkerResult> {
    const outcome = await converse(text)
      .then((message) => {
        for (const part of message.parts) report.part(part);
        return resultOf(message, request);
      })
      .catch(failed);
    turn.steered = undefined;
    const usage = await client
      .call("GET", path, { directory })
      .then(measure)
      .catch(() => ({}));
    turn.running = false;
    // An abort during a pause between retries leaves a reply that looks complete.
    return { ...(turn.failure ? failed(turn.failure) : outcome), usage };
  }

  /** An abort that comes before the turn has begun is accepted and forgotten, so it is repeated until the turn ends. */
  function interrupt(failure: unknown): Promise<void> {
    const [current, ended] = [turn, result];
    current.failure ??= failure;
    current.interrupting ??= (async () => {
      while (current.running) {
        await post(`${path}/abort`).catch(() => {});
        await Promise.race([ended, sleep(100)]);
      }
      await requests.withdraw();
    })();
    return current.interrupting;
  }

  async function close(): Promise<void> {
    // Deleting a session does not stop it.
    await interrupt(crash("its worker was closed", false));
    stopListening();
    await client.call("DELETE", path, { directory }).catch(() => {});
    if (folder) await rm(folder.workerFile(id), { force: true });
    await release?.();
  }

  return {
    id,
    send(message) {
      // An abort that is still on its way must not hit the new turn.
      const settled = turn.interrupting;
      turn = newTurn();
      result = (async () => {
        await settled;
        return runTurn(message);
      })();
    },
    steer,
    wait: () => result,
    close: () => within(closeSeconds, close()),
  };
}

function newTurn(): Turn {
  let begin = () => {};
  const steered = new Promise<string>((resolve) => {
    begin = () => resolve("");
  });
  return { running: true, guard: loopGuard(), steered, begin };
}

function resultOf({ info: { error }, parts }: OpenCodeMessage, request: WorkerRequest): WorkerResult {
  if (error) throw failureOfError(error);
  const text = parts.flatMap((part) => (part.type === "text" && part.text ? [part.text] : [])).join("\n");
  // The runner looks for JSON in a reply that is anything else.
  const output = request.output && jsonOf(text);
  return { status: "completed", text, ...(output !== undefined && { output }) };
}

function failed(error: unknown): WorkerResult {
  const failure = error instanceof HostFailure ? error : crash(messageOf(error));
  return { status: "failed", error: failure.toWorkerError() };
}

const Totals = z.object({
  cost: z.number(),
  tokens: z.object({
    input: z.number(),
    output: z.number(),
    reasoning: z.number(),
    cache: z.object({ read: z.number(), write: z.number() }),
  }),
});

/** Gives each turn's usage from the session's running totals. A reply's own figures cover only its last response. */
function usageMeter(): (session: unknown) => Usage {
  let before = { inputTokens: 0, outputTokens: 0, cost: 0 };
  return (session) => {
    const { tokens, cost } = Totals.parse(session);
    const total = {
      inputTokens: tokens.input + tokens.cache.read + tokens.cache.write,
      outputTokens: tokens.output + tokens.reasoning,
      cost,
    };
    const inputTokens = total.inputTokens - before.inputTokens;
    const outputTokens = total.outputTokens - before.outputTokens;
    const spent = total.cost - before.cost;
    before = total;
    // OpenCode writes zero for tokens that the API did not count, and for a price that it does not know.
    return inputTokens + outputTokens > 0 ? { inputTokens, outputTokens, ...(spent > 0 && { cost: spent }) } : {};
  };
}
