import { parse } from "smol-toml";
import { isWithin, nameOf, parentOf } from "../../base/paths.ts";
import type { Builds } from "./ecosystem.ts";

const marks = /^(?:CACHEDIR\.TAG|\.rustc_info\.json)$/;
/** In a profile's folder, which a target's may hold. All else, such as a program that the tree no longer has, goes. */
const outputs = /^(?:[^/]+\/){1,2}?(\.fingerprint|build|deps|incremental)(?:\/([^/]+)|$)/;
const profiles = /^(?:[^/]+-[^/]+\/)?(?:debug|release)$|^[^/.]+-[^/.]+$/;
const toolchain = /(?:^|\/)(?:\.cargo\/|rust-toolchain)/;

/**
 * Cargo goes by times, and by what build scripts and macros say that they read. So that is not relied on: a package in
 * which anything changed loses its fingerprints, and is compiled again. rustc's incremental state goes by content.
 * A test that rewrites another package's files in `target` is not noticed.
 */
export const rustBuilds: Builds = {
  reads: ["Cargo.toml", "build.rs"],
  variables: { CARGO_TARGET_DIR: "target", CARGO_BUILD_TARGET_DIR: "target", CARGO_BUILD_BUILD_DIR: "target" },
  keep(texts, changed) {
    const packages = [...texts]
      .filter(([path]) => nameOf(path) === "Cargo.toml")
      .map(([path, text]) => ({ folder: parentOf(path), ...packageOf(text) }))
      .sort((first, second) => second.folder.length - first.folder.length);
    const inFolder = (folder: string, name: string) => (folder === "" ? name : `${folder}/${name}`);
    const targets = packages.map(({ folder }) => inFolder(folder, "target"));
    const targetOf = (path: string) => targets.find((target) => isWithin(path, target));
    if (changed.some((path) => toolchain.test(path) || targetOf(path))) return () => false;

    // Any package may read a file that is no Rust source, and a build script may look into another's folder.
    const concernsAll = changed.some((path) => !path.endsWith(".rs"));
    const owners = new Set(changed.map((path) => packages.find(({ folder }) => isWithin(path, folder))));
    const looksOut = ({ folder, hasOtherScript }: (typeof packages)[number]) =>
      hasOtherScript || /"\.\.|\.(?:parent|pop|ancestors)\(/.test(texts.get(inFolder(folder, "build.rs")) ?? "");
    const stale = packages.filter((each) => concernsAll || owners.has(each) || (changed.length > 0 && looksOut(each)));
    const names = new Set(stale.map(({ name }) => name));

    return (path, isFolder) => {
      const target = targetOf(path);
      if (target === undefined) return false;
      const inside = path.slice(target.length + 1);
      const [, kind, unit = ""] = outputs.exec(inside) ?? [];
      if (!kind) return isFolder ? inside === "" || profiles.test(inside) : marks.test(inside);
      return kind === "deps" || kind === "incremental" || !names.has(unit.replace(/-[0-9a-f]{16}$/, ""));
    };
  },
};

function packageOf(text: string): { name?: unknown; hasOtherScript?: boolean } {
  try {
    const { name, build }: Record<string, unknown> = Object(parse(text).package);
    return { name, hasOtherScript: typeof build === "string" && build !== "build.rs" };
  } catch {
    return {};
  }
}
