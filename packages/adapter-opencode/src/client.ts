import { type IncomingMessage, request as plainRequest } from "node:http";
import { request as secureRequest } from "node:https";
import { text } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { messageOf } from "@plangate/core/internal";
import { HostFailure } from "@plangate/runtime/hosts";
import { createParser } from "eventsource-parser";
import { type OpenCodeEvent, readEvent } from "./events.ts";
import { crash, ServerRefusal } from "./failures.ts";

export interface ServerClient {
  /** Rejects with a {@link HostFailure}. It has no time limit, where `fetch` would give up on a turn after five minutes. */
  call(
    method: "GET" | "POST" | "DELETE",
    path: string,
    options?: { directory?: string; body?: unknown },
  ): Promise<unknown>;
  /** Hears every session's events, until the function that it returns is called. */
  listen(listener: (event: OpenCodeEvent) => void): () => void;
}

/**
 * Resolves once events are flowing. Aborting `life` ends every call with its reason. It is aborted here when the events
 * stop, since a request for permission would then wait for ever.
 */
export async function connectToServer(
  url: string,
  password: string | undefined,
  life: AbortController,
): Promise<ServerClient> {
  const listeners = new Set<(event: OpenCodeEvent) => void>();
  const headers = {
    "content-type": "application/json",
    ...(password && { authorization: `Basic ${Buffer.from(`opencode:${password}`).toString("base64")}` }),
  };

  async function open(method: string, path: string, body?: unknown): Promise<IncomingMessage> {
    const request = /^https:/i.test(url) ? secureRequest : plainRequest;
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(url.replace(/\/+$/, "") + path, { method, headers, agent: false, signal: life.signal }, resolve)
        .on("error", reject)
        .end(JSON.stringify(body));
    });
    const status = response.statusCode ?? 0;
    if (status >= 300) throw new ServerRefusal(url, status, await text(response));
    return response;
  }

  async function fail(error: unknown): Promise<never> {
    // A call can break just before the server's death is known, and the next worker must not be sent to that server.
    if (!(error instanceof HostFailure)) await delay(1000, null, { signal: life.signal }).catch(() => {});
    life.signal.throwIfAborted();
    throw error instanceof HostFailure ? error : crash(`${url}: ${messageOf(error)}`);
  }

  async function readEvents(stream: IncomingMessage, onConnected: () => void): Promise<void> {
    const parser = createParser({
      onEvent({ data }) {
        const event = readEvent(data);
        if (event?.type === "server.connected") onConnected();
        else if (event) for (const listener of listeners) listener(event);
      },
    });
    for await (const chunk of stream.setEncoding("utf8")) parser.feed(chunk);
  }

  const stream = await open("GET", "/global/event").catch(fail);
  await new Promise<void>((resolve, reject) => {
    void readEvents(stream, resolve)
      .catch(() => {})
      .then(() => {
        life.abort(crash(`the connection to ${url} was lost`));
        reject(life.signal.reason);
      });
  });
  // A turn's own call keeps Node alive. An idle adapter must not.
  stream.socket.unref();

  return {
    call(method, path, { directory, body } = {}) {
      const query = directory === undefined ? "" : `?directory=${encodeURIComponent(directory)}`;
      return open(method, path + query, body)
        .then(text)
        .then(JSON.parse)
        .catch(fail);
    },
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
