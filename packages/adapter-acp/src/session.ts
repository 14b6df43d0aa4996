import { setImmediate as nextTurnOfLoop } from "node:timers/promises";
import type { NewSessionResponse, PromptRequest } from "@agentclientprotocol/sdk";
import type { WorkerRequest, WorkerResult } from "@plangate/core";
import { messageOf } from "@plangate/core/internal";
import { HostFailure, heartbeatMs, type OpenWorker } from "@plangate/runtime/hosts";
import { type Agent, startAgent } from "./agent-process.ts";
import { cannotRun, failureOfError, failureOfStop, failuresOf } from "./failures.ts";
import { answerPermission } from "./permissions.ts";
import { answerForm } from "./questions.ts";
import { followUpdates } from "./updates.ts";

/** Starts the agent, and one session of it on the request's brief. */
export function openSession(request: WorkerRequest, agent: Agent): OpenWorker {
  const { host, sdk } = agent;
  const updates = followUpdates(request);
  const client = sdk
    .client({ name: "plangate" })
    .onNotification("session/update", ({ params }) => updates.receive(params.update))
    .onRequest("session/request_permission", ({ params }) =>
      answerPermission(request, params, updates.calls.get(params.toolCall.toolCallId)),
    )
    .onRequest("elicitation/create", ({ params }) => answerForm(request, params));
  const { connection, exit, wasKilled, stop } = startAgent(request, agent, client);
  let closed = false;
  /** An agent may forget a turn that failed, and the brief with it, so the next turn repeats its messages. */
  let unanswered: string[] = [];

  async function explain(error: unknown): Promise<HostFailure> {
    if (error instanceof HostFailure) return error;
    if (closed) return failuresOf(host).crash("its worker was closed", false);
    return (connection.signal.aborted && (await exit())) || failureOfError(host, error);
  }

  async function initialize(): Promise<void> {
    const { protocolVersion } = await connection.agent.request("initialize", {
      protocolVersion: sdk.PROTOCOL_VERSION,
      clientCapabilities: { elicitation: { form: {} } },
    });
    if (protocolVersion === sdk.PROTOCOL_VERSION) return;
    throw cannotRun(host, `It speaks version ${protocolVersion}, and plangate version ${sdk.PROTOCOL_VERSION}.`);
  }

  async function chooseModel({ sessionId, configOptions }: NewSessionResponse, model: string): Promise<void> {
    const configId = configOptions?.find(({ category }) => category === "model")?.id;
    try {
      if (configId) await connection.agent.request("session/set_config_option", { sessionId, configId, value: model });
      // A draft of the protocol had this method, and Gemini CLI has no other.
      else await connection.agent.request("session/set_model", { sessionId, modelId: model });
    } catch (error) {
      if (connection.signal.aborted) throw error;
      throw failuresOf(host).refused(`it cannot be set to the model ${model}: ${messageOf(error)}`);
    }
  }

  async function start(): Promise<string> {
    await initialize().catch(async (error) => {
      const failure = await explain(error);
      // One that gives up by itself before its first answer would do so for every task.
      const gaveUp = failure.code === "crashed" && failure.retryable && !wasKilled();
      throw gaveUp ? cannotRun(host, failure.message) : failure;
    });
    const session = await connection.agent.request("session/new", { cwd: request.cwd, mcpServers: [] });
    if (request.model) await chooseModel(session, request.model);
    return session.sessionId;
  }

  async function prompt(message: string): Promise<void> {
    unanswered.push(message);
    const params: PromptRequest = {
      sessionId: await started,
      prompt: unanswered.map((text) => ({ type: "text", text })),
    };
    const { stopReason } = await connection.agent.request("session/prompt", params);
    if (stopReason !== "end_turn") throw failureOfStop(host, stopReason);
    unanswered = [];
  }

  async function runTurn(message: string): Promise<WorkerResult> {
    const heartbeat = setInterval(updates.beat, heartbeatMs).unref();
    const failure = await prompt(message).catch(explain);
    clearInterval(heartbeat);
    // The SDK may settle a request before it has handed over the updates that came just before the response.
    await nextTurnOfLoop();
    const { text, cost } = updates.endTurn();
    const usage = agent.cost && cost !== undefined ? { usage: { cost } } : {};
    return failure
      ? { status: "failed", error: failure.toWorkerError(), ...usage }
      : { status: "completed", text, ...usage };
  }

  const started = start();
  let result = runTurn(request.brief);
  return {
    wait: () => result,
    send(message) {
      result = runTurn(message);
    },
    close() {
      closed = true;
      return stop();
    },
  };
}
