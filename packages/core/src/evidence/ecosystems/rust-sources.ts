import { isWithin, nameOf, normalizePath, parentOf } from "../../base/paths.ts";
import type { Sources } from "../collector.ts";

/** Finds the project's files by what cargo prints of them. */
export function rustSources({ root, paths, read }: Sources) {
  const crates = [...paths].filter((path) => nameOf(path) === "Cargo.toml").map(parentOf);
  const join = (...parts: string[]) => normalizePath(parts.filter(Boolean).join("/"));
  const crateOf = (file: string) =>
    crates.filter((crate) => isWithin(file, crate)).sort((a, b) => b.length - a.length)[0];

  /** Cargo's paths start at a package or at its workspace. */
  function endingIn(path: string): string[] {
    const end = `/${normalizePath(path).replace(/^\//, "")}`;
    return [...paths].filter((file) => `/${root}/${file}`.endsWith(end)).sort((a, b) => a.length - b.length);
  }

  /** Whether the manifest above a file names a package or a target so. */
  function isIn(file: string, name: string): boolean {
    const manifest = read(join(crateOf(file) ?? "", "Cargo.toml")).replaceAll("-", "_");
    return manifest.includes(`"${name.replaceAll("-", "_")}"`) || manifest.includes(`'${name.replaceAll("-", "_")}'`);
  }

  return {
    hasCrates: crates.length > 0,
    hasCrate: (name: string) => crates.some((crate) => isIn(join(crate, "Cargo.toml"), name)),
    fileIn: (crate: string, path: string) => endingIn(path).find((file) => isIn(file, crate)),

    /** The first file of a test program. The compiler's list of its inputs tells two with one name apart. */
    rootOf(program: string, printed: string | undefined): string | undefined {
      const [, base = "", name = ""] = /^(.*?([^/\\]+)-[\da-f]{16})/.exec(program) ?? [];
      const listAt = (crate: string) => read(`${/^(?:\/|\w:)/.test(base) ? base : join(crate, base)}.d`);
      const workspace = crates.find(listAt) ?? "";
      const input = /: ((?:\\ |\S)+)/.exec(listAt(workspace))?.[1]?.replaceAll("\\ ", " ");
      const found = endingIn(input ?? printed ?? "").filter(
        (file) =>
          isIn(file, name) || new RegExp(`/${name.replace(/\W/g, "")}(?:/main)?\\.rs$`).test(file.replaceAll("-", "_")),
      );
      return found.find((file) => file === join(workspace, input ?? "")) ?? found[0];
    },

    /** The file that holds a module, by its path from the first file of a program. */
    moduleFile(first: string, modules: string[]): string {
      let [file, folder] = [first, parentOf(first)];
      for (const name of modules.map((each) => each.replace("r#", ""))) {
        const declaration = `(?:#\\[path\\s*=\\s*"([^"]+)"\\][^;{]*?)?\\bmod\\s+(?:r#)?${name}\\s*([;{])`;
        const [, path, sign] = new RegExp(declaration).exec(read(file)) ?? [];
        const choices = path
          ? [join(parentOf(file), path)]
          : [join(folder, `${name}.rs`), join(folder, name, "mod.rs")];
        if (sign !== "{") file = choices.find((choice) => paths.has(choice)) ?? file;
        folder = path ? parentOf(file) : join(folder, name);
      }
      return file;
    },
  };
}
