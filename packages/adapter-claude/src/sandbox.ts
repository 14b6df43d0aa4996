import type { SandboxSettings } from "@anthropic-ai/claude-agent-sdk";
import { type Environment, findProgram, javaOptions, packageCaches, runProgram } from "@plangate/runtime/hosts";

export const sandboxNote = `Commands run in a sandbox. They can write in the working directory, $TMPDIR and package \
caches, and can download packages. The sandbox shows placeholders such as .bashrc and .mcp.json in the working \
directory: ignore them. Leaving the sandbox needs a person's consent, and there may be nobody to give it.`;

/**
 * Whether the sandbox starts here. Containers and some distributions have bubblewrap but refuse it namespaces, macOS
 * allows no sandbox inside another, and then every command would fail.
 */
export async function canSandbox(env: Environment, platform = process.platform): Promise<boolean> {
  const runs = (program: string, args: string[]) =>
    runProgram(program, args, env).then(
      () => true,
      () => false,
    );
  if (platform === "darwin") {
    const seatbelt = findProgram("sandbox-exec", env) ?? "/usr/bin/sandbox-exec";
    return runs(seatbelt, ["-p", "(version 1) (allow default)", "/usr/bin/true"]);
  }
  const bubblewrap = findProgram("bwrap", env);
  if (platform !== "linux" || !bubblewrap || !findProgram("socat", env)) return false;
  const isolation = ["--unshare-user", "--unshare-net", "--unshare-pid", "--ro-bind", "/", "/", "--proc", "/proc"];
  return runs(bubblewrap, [...isolation, bubblewrap, "--version"]);
}

/** Gradle reads no `HTTPS_PROXY`, so `sed` turns the sandbox's proxy into its properties. */
const proxyPattern = "^http://(([^:@]*):([^@]*)@)?([^:]+):([0-9]+)/?$";
const proxyProperties = ["http", "https"]
  .flatMap((scheme) => ["Host=\\4", "Port=\\5", "User=\\2", "Password=\\3"].map((part) => `-D${scheme}.proxy${part}`))
  .concat("-Djdk.http.auth.tunneling.disabledSchemes=");
const gradleProxy = `printf %s "$HTTPS_PROXY" | sed -nE 's|${proxyPattern}|${proxyProperties.join(" ")}|p'`;

/** Goes before a sandboxed command, since only there are its temporary folder and its proxy known. */
export const javaSetup =
  `export JAVA_TOOL_OPTIONS="$JAVA_TOOL_OPTIONS ${javaOptions("$TMPDIR").replaceAll('"', '\\"')}" ` +
  `GRADLE_OPTS="$GRADLE_OPTS $(${gradleProxy})"; `;

/** No domain is listed: Claude Code asks for each, and `permissions` allows it. */
export function sandboxSettings(env: Environment): SandboxSettings {
  return {
    // Test runners talk to their own children over Unix sockets and loopback.
    network: { allowAllUnixSockets: true, allowLocalBinding: true },
    // On macOS, Go cannot check a certificate without it. It opens no more than the proxy already does.
    enableWeakerNetworkIsolation: true,
    filesystem: {
      allowWrite: packageCaches("~", env),
    },
  };
}
