import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Options } from "tsup";

/** Writes the licence of every library that is bundled into `folder`, as those licences require. */
export function noticesPlugin(folder: string): NonNullable<Options["esbuildPlugins"]>[number] {
  return {
    name: "notices",
    setup(build) {
      build.initialOptions.metafile = true;
      build.onEnd(({ metafile }) => {
        const files = Object.keys(metafile?.inputs ?? {});
        const libraries = new Set(files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
        if (libraries.size === 0) return;
        mkdirSync(folder, { recursive: true });
        writeFileSync(join(folder, "THIRD-PARTY-NOTICES.txt"), [...libraries].map(noticeOf).sort().join("\n\n"));
      });
    },
  };
}

function noticeOf(library: string): string {
  const read = (file: string) => readFileSync(join(library, file), "utf8");
  const { name, version, license } = JSON.parse(read("package.json"));
  const texts = readdirSync(library).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  return [`===== ${name} ${version} (${license}) =====`, ...texts.map(read)].join("\n\n");
}
