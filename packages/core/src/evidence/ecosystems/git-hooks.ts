const anything = /^/;

/** The files by which a project installs git hooks along with its dependencies, and what they then say. */
export const hookInstallers: Record<string, RegExp> = {
  "package.json": /"(prepare|(pre|post)?install|husky|simple-git-hooks|lefthook|yorkie|pre-commit)"\s*:/,
  "composer.json": /hooks|captainhook|grumphp/i,
  "Cargo.toml": /husky|rusty-hook/,
  Makefile: /core\.hooksPath|\.git\/hooks/i,
  ".pre-commit-config.yaml": anything,
  ".overcommit.yml": anything,
  "lefthook.yml": anything,
  ".lefthook.yml": anything,
};
