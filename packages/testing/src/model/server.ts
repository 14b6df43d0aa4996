import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { messageOf } from "@plangate/core/internal";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { startConversation } from "./conversation.ts";
import { isolatedEnvironment } from "./environment.ts";
import { gemini } from "./gemini.ts";
import { opencode } from "./opencode.ts";
import type { ModelRequest, ModelScript, ModelTurn } from "./script.ts";
import { Rejection, type WireFormat } from "./wire.ts";

export type ModelHost = "claude" | "codex" | "opencode" | "gemini";

const formats: Record<ModelHost, WireFormat> = { claude, codex, opencode, gemini };

/** Every response reports 1,000 input tokens, 400 of them cached, and 100 output tokens. */
export interface ScriptedModel {
  readonly url: string;
  /** Every turn of every conversation, in the order they began. */
  readonly turns: ModelTurn[];
  /** Every valid request, retries included. */
  readonly requests: ModelRequest[];
  /** Why requests were refused with status 400: an invalid request, a tool that was not offered, a script that threw. */
  readonly problems: string[];
  /**
   * A whole environment for a host, which inherits nothing: a new temporary home, a dummy key and this server's
   * address. Its PATH holds node, npm, git, common shell tools and any further `programs`, and no host.
   */
  environment(host: ModelHost, options?: { programs?: string[] }): Record<string, string>;
  /** Stops the server and removes the temporary homes. */
  close(): Promise<void>;
}

/** Starts a model API on loopback that follows a script, for a real host binary to talk to. */
export async function startScriptedModel(script: ModelScript): Promise<ScriptedModel> {
  const turns: ModelTurn[] = [];
  const requests: ModelRequest[] = [];
  const problems: string[] = [];
  const folders: string[] = [];
  const conversations = new Map<string, ReturnType<typeof startConversation>>();

  async function serve(incoming: IncomingMessage, response: ServerResponse) {
    const path = incoming.url?.split("?")[0] ?? "";
    const format = Object.values(formats).find((format) => format.path.test(path));
    if (!format) return void response.writeHead(404).end();
    try {
      const body = await json(incoming);
      const request = format.read(body, incoming.headers, path);
      const { conversation, model, tools } = request;
      requests.push({ conversation, model, tools, body });
      const answer = conversations.get(conversation) ?? startConversation(script, format, turns);
      conversations.set(conversation, answer);
      const message = await answer(request);
      if (!message) return;
      const reply = format.respond(request, message);
      response.writeHead(200, { "content-type": reply.type }).end(reply.body);
    } catch (error) {
      if (!(error instanceof Rejection || incoming.readableAborted)) problems.push(messageOf(error));
      const { status, message, extras } = error instanceof Rejection ? error : new Rejection(400, messageOf(error));
      const body = format.error(status, message);
      response
        .writeHead(status, { "content-type": "application/json", ...extras.headers })
        .end(JSON.stringify({ ...body, error: { ...body.error, ...extras.error } }));
    }
  }

  const server = createServer(serve).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    url,
    turns,
    requests,
    problems,
    environment(host, { programs = [] } = {}) {
      // A short name: hosts bind Unix sockets under it, and a socket's path holds about 100 bytes.
      const folder = mkdtempSync(join(tmpdir(), "model-"));
      folders.push(folder);
      const variables = isolatedEnvironment(folder, programs);
      return { ...variables, ...formats[host].variables({ url, home: variables.HOME }) };
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
      await Promise.all(folders.map((folder) => rm(folder, { recursive: true, force: true, maxRetries: 3 })));
    },
  };
}
