import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "../git/git.ts";
import { orUndefined } from "../process/system-error.ts";
import { packageCaches } from "./package-caches.ts";

/**
 * What a sandbox needs in `JAVA_TOOL_OPTIONS`. Java ignores `$TMPDIR`. And Gradle must share no daemon with the user:
 * theirs would build outside the sandbox, and one from inside would break their builds.
 */
export function javaOptions(temporaryFolder: string): string {
  return `-Djava.io.tmpdir="${temporaryFolder}" -Dorg.gradle.daemon.registry.base="${temporaryFolder}/gradle" -Dorg.gradle.daemon=false`;
}

const gradleFiles = ["gradlew", "settings.gradle", "settings.gradle.kts", "build.gradle", "build.gradle.kts"];

/** A sandbox opens only folders that exist, and Gradle may never have run on this machine. */
export function prepareGradleHome(project: string, env: Environment): void {
  const home = env.GRADLE_USER_HOME || (env.HOME && `${env.HOME}/.gradle`);
  if (!home || !gradleFiles.some((name) => existsSync(join(project, name)))) return;
  for (const folder of packageCaches(env.HOME ?? "", env).filter((path) => path.startsWith(`${home}/`)))
    orUndefined(() => mkdirSync(folder, { recursive: true }));
}
