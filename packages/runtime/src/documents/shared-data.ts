import { dirname, join } from "node:path";
import { z } from "zod";
import { createFolder, readJsonSync, replaceFile } from "../files/durable-files.ts";
import type { ProjectLocation } from "../store/locate-project.ts";
import { projectFiles } from "./project-files.ts";

const DataByPath = z.record(z.string(), z.record(z.string(), z.unknown()));
type DataByPath = z.infer<typeof DataByPath>;

/**
 * Merges into each YAML file the values that have changed since this session last wrote them, so that what others have
 * made of the rest stands. Gives the errors of the files that could not be written, which the next call tries again.
 */
export async function writeSharedData(
  { root, stateDirectory }: ProjectLocation,
  session: string,
  wanted: DataByPath,
): Promise<{ path: string; error: unknown }[]> {
  const memoryFile = join(stateDirectory, "shared-data", `${session}.json`);
  const written = readJsonSync(memoryFile, DataByPath) ?? {};
  const failures: { path: string; error: unknown }[] = [];
  for (const [path, data] of Object.entries(wanted)) {
    if (JSON.stringify(written[path]) === JSON.stringify(data)) continue;
    try {
      const { changedData, updateYaml } = await import("@plangate/core/formats");
      const changes = (changedData(written[path], data) ?? {}) as typeof data;
      // A file that has been deleted is written whole.
      await updateYaml(projectFiles(root), path, (text) => (text === undefined ? data : changes));
      written[path] = data;
      await createFolder(dirname(memoryFile));
      await replaceFile(memoryFile, `${JSON.stringify(written)}\n`);
    } catch (error) {
      failures.push({ path, error });
    }
  }
  return failures;
}
