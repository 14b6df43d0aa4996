// @ts-check
// plangate's commands inside another command line, as `acme plans <command>`.
import { runCli } from "plangate/cli";

const [command, ...args] = process.argv.slice(2);
if (command === "plans") {
  const stopping = new AbortController();
  process.once("SIGINT", () => stopping.abort());
  const { stdin, stdout, stderr } = process;
  process.exitCode = await runCli(args, { name: "acme plans", stdin, stdout, stderr, signal: stopping.signal });
} else {
  console.error("Usage: acme plans <command>");
  process.exitCode = 2;
}
