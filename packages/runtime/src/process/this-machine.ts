import { spawnSync } from "node:child_process";
import { hostname } from "node:os";
import { digest } from "@plangate/core/internal";

export interface Machine {
  host: string;
  /** Only on a Mac, whose host name changes with the network. Elsewhere the name is what tells containers apart. */
  machine?: string;
}

let hardware: Pick<Machine, "machine"> | undefined;

export function thisMachine(): Machine {
  hardware ??= process.platform === "darwin" ? readHardware() : {};
  return { host: hostname(), ...hardware };
}

export function isThisMachine(other: { host?: unknown; machine?: unknown }): boolean {
  const { host, machine } = thisMachine();
  return machine && other.machine ? other.machine === machine : other.host === host;
}

function readHardware(): Pick<Machine, "machine"> {
  const { stdout } = spawnSync("/usr/sbin/ioreg", ["-rd1", "-c", "IOPlatformExpertDevice"], { encoding: "utf8" });
  const id = /"IOPlatformUUID" = "(.+)"/.exec(stdout ?? "")?.[1];
  return id ? { machine: digest(id) } : {};
}
