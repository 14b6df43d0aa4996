import type { Project } from "../../ports/repository.ts";

const declarationOf = (kind: string) =>
  new RegExp(
    String.raw`\b${kind}[ _-]branch[*_\x60"]*\s*(?:[:=]|is\b)[\s*\x60"']*([^\s*\x60"',;()]*[^\s*\x60"',;().])`,
    "gi",
  );

/** The local branch that the project's instructions name as its base, or else its default one, or else the current. */
export function detectBase({ instructions, defaultBranch, branches, branch }: Project): string | null {
  const written = instructions.flatMap(({ text, scope, ofPlan }) => (scope || ofPlan ? [] : text)).join("\n");
  const declared = ["base", "default"].flatMap((kind) =>
    [...written.matchAll(declarationOf(kind))].map(([, name]) => name),
  );
  return [...declared, defaultBranch].find((name) => name && Object.hasOwn(branches, name)) ?? branch;
}
