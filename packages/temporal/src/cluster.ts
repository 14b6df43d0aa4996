import { PlangateError } from "@plangate/core";
import { messageOf } from "@plangate/core/internal";
import type { TLSConfig } from "@temporalio/client";

/** Where Temporal and the git remote are. All machines and clients of a project name the same ones. */
export interface ClusterOptions {
  /** By default, `127.0.0.1:7233`. */
  address?: string | undefined;
  /** By default, `default`. */
  namespace?: string | undefined;
  /** One for each project. By default, `plangate`. */
  taskQueue?: string | undefined;
  tls?: TLSConfig | boolean | undefined;
  apiKey?: string | undefined;
  /** The project's folder in a clone. By default, the process's own. */
  repository?: string | undefined;
  /** The name of the clone's remote that work travels through. By default, `origin`. */
  remote?: string | undefined;
}

export function clusterOf(options: ClusterOptions) {
  const { address = "127.0.0.1:7233", namespace = "default", taskQueue = "plangate", tls, apiKey } = options;
  return { server: { address, tls, apiKey }, namespace, taskQueue };
}

export function unreachable(address: string, cause: unknown): PlangateError {
  const problem = `Temporal cannot be reached at ${address} (${messageOf(cause)}).`;
  return new PlangateError("server-unreachable", `${problem} Start it, or correct the address.`, { cause });
}

export function requireCount(name: string, value: number, least: number): number {
  if (Number.isSafeInteger(value) && value >= least) return value;
  throw new PlangateError("invalid-usage", `${name} is ${value}. Give a whole number of at least ${least}.`);
}
