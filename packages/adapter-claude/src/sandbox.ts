import type { SandboxSettings } from "@anthropic-ai/claude-agent-sdk";
import { type Environment, findProgram, packageCaches, runProgram } from "@plangate/runtime/hosts";

export const sandboxNote = `Commands run in a sandbox. They can write in the working directory, $TMPDIR and package \
caches, and can download packages. The sandbox shows placeholders such as .bashrc and .mcp.json in the working \
directory: ignore them. Leaving the sandbox needs a person's consent, and there may be nobody to give it.`;

/** Containers and some distributions have bubblewrap but refuse it namespaces, and then every command would fail. */
export async function canSandbox(env: Environment): Promise<boolean> {
  const bubblewrap = findProgram("bwrap", env);
  if (process.platform !== "linux" || !bubblewrap || !findProgram("socat", env)) return false;
  const isolation = ["--unshare-user", "--unshare-net", "--unshare-pid", "--ro-bind", "/", "/", "--proc", "/proc"];
  return runProgram(bubblewrap, [...isolation, bubblewrap, "--version"], env).then(
    () => true,
    () => false,
  );
}

/** No domain is listed: Claude Code asks for each, and `permissions` allows it. */
export function sandboxSettings(env: Environment): SandboxSettings {
  return {
    // Test runners talk to their own children over Unix sockets and loopback.
    network: { allowAllUnixSockets: true, allowLocalBinding: true },
    filesystem: {
      allowWrite: packageCaches("~", env),
    },
  };
}
