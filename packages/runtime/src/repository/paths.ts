import { gathered, isWithin } from "@plangate/core/internal";

export function isWithinAny(path: string, folders: string[]): boolean {
  return folders.some((folder) => isWithin(path, folder));
}

/** Files and folders that tools leave behind. While untracked they are nobody's work, at any depth. */
export const byproducts = [...gathered("caches"), ...gathered("installed")];

export function isByproduct(path: string): boolean {
  return path.split("/").some((name) => byproducts.includes(name));
}
