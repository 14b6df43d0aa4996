/** Whether `path` is `folder` or lies below it. The top folder is `""`. */
export function isWithin(path: string, folder: string): boolean {
  return folder === "" || path === folder || path.startsWith(`${folder}/`);
}

export function isWithinAny(path: string, folders: string[]): boolean {
  return folders.some((folder) => isWithin(path, folder));
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Tools fill these again as they need them, so a change to one says nothing about an installation. */
const caches = [
  "__pycache__",
  ".pytest_cache",
  ".mypy_cache",
  ".ruff_cache",
  ".hypothesis",
  ".coverage",
  ".nyc_output",
  ".eslintcache",
  ".parcel-cache",
  ".turbo",
  ".vite",
  ".vite-temp",
  ".gradle",
  ".DS_Store",
];

/** Files and folders that tools leave behind. While untracked they are nobody's work, at any depth. */
export const byproducts = [...caches, "node_modules", ".venv", ".tox", ".nox"];

export function isByproduct(path: string): boolean {
  return path.split("/").some((name) => byproducts.includes(name));
}

export function isCache(path: string): boolean {
  return path.includes("node_modules/.cache") || path.split("/").some((name) => caches.includes(name));
}
