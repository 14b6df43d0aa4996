import { within } from "@plangate/runtime/hosts";
import type { ServerClient } from "./client.ts";

const disposeSeconds = 10;

/**
 * OpenCode keeps a directory's configuration, MCP servers and file watchers until it is told to dispose of them, which
 * also ends every turn there. The function that this returns holds a directory, and gives a function that lets it go.
 */
export function directoryHolder(client: ServerClient) {
  const directories = new Map<string, { holders: number; disposed?: Promise<void> }>();

  async function dispose(directory: string): Promise<void> {
    let stopListening = () => {};
    // The call returns before the work is done.
    const done = new Promise<void>((resolve) => {
      stopListening = client.listen((event) => {
        if (event.type === "server.instance.disposed" && event.directory === directory) resolve();
      });
    });
    const call = client.call("POST", "/instance/dispose", { directory });
    await within(disposeSeconds, Promise.all([call, done])).catch(() => {});
    stopListening();
  }

  return async (directory: string): Promise<() => Promise<void>> => {
    const entry = directories.get(directory) ?? { holders: 0 };
    directories.set(directory, entry);
    entry.holders++;
    await entry.disposed;
    return async () => {
      if (--entry.holders > 0) return;
      entry.disposed = dispose(directory);
      await entry.disposed;
    };
  };
}
