import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import type { Owner } from "@plangate/core/internal";
import { identifyProcess, isAlive, type ProcessIdentity } from "./identity.ts";

/** Runs of this process that have ended. One that could not store its end must not hold its session until exit. */
const ended = new Set<unknown>();

export function newOwner(): Owner {
  return { host: hostname(), pid: process.pid, start: "", ...identifyProcess(process.pid), run: randomUUID() };
}

export function retireOwner(owner: Owner): void {
  ended.add(owner.run);
}

export function isOwnerAlive(owner: Owner): boolean {
  return !ended.has(owner.run) && isAlive(owner as unknown as ProcessIdentity);
}
