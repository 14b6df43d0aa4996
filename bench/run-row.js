// Each row has a process of its own, so that none inherits another's heap or compiled code.
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";

const { default: row } = await import(`./rows/${process.argv[2]}.js`);
// Not the system's temporary folder, which may be in memory, where fsync is free.
const folder = mkdtempSync(join(import.meta.dirname, "node_modules", ".scratch-"));
try {
  for await (const line of row(folder)) process.send(line);
} finally {
  rmSync(folder, { recursive: true });
}
