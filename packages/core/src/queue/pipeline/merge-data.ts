import { fieldOf } from "../../base/data.ts";
import { type Fields, isFields } from "../../base/parsed-file.ts";

export function idOf(item: unknown): string | undefined {
  const id = isFields(item) ? item.id : undefined;
  return typeof id === "string" || typeof id === "number" ? String(id) : undefined;
}

export function isSame(first: unknown, second: unknown): boolean {
  return first === second || JSON.stringify(first) === JSON.stringify(second);
}

/** Whether `given` is to be merged into `current` item by item. Some logs have entries with no id. */
function isKeyed(current: unknown[], given: unknown[]): boolean {
  return current.some(isFields) && given.every((item) => idOf(item) !== undefined);
}

/** `current` with what is `given` set in it. Keys and items with an `id` that are not given stay where they are. */
export function mergeData(current: unknown, given: unknown, reorder: boolean): unknown {
  if (given === undefined) return current;
  if (isFields(given)) {
    const keys = new Set([...Object.keys(isFields(current) ? current : {}), ...Object.keys(given)]);
    const merged = [...keys].map((key) => [key, mergeData(fieldOf(current, key), fieldOf(given, key), reorder)]);
    return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
  }
  if (!Array.isArray(given)) return given;
  if (!Array.isArray(current) || !isKeyed(current, given)) return given.map((item) => mergeData(null, item, reorder));

  const items = [...current];
  const ids = items.map(idOf);
  const places = given.map((item) => {
    const found = ids.indexOf(idOf(item));
    const place = found < 0 ? ids.push(idOf(item)) - 1 : found;
    // An id that the file spells as a number stays one.
    items[place] = mergeData(items[place], found < 0 ? item : { ...item, id: undefined }, reorder);
    return place;
  });
  if (!reorder) return items;
  const order = [...new Set(places)];
  return items.map((item, place) => (places.includes(place) ? items[order.shift() ?? place] : item));
}

/** The least that must be merged into `before` to give it what `after` holds. Nothing if they agree. */
export function changedData(before: unknown, after: unknown): unknown {
  if (isSame(before, after)) return undefined;
  if (isFields(before) && isFields(after)) {
    const changes = Object.entries(after).map(([key, value]) => [key, changedData(fieldOf(before, key), value)]);
    const changed = changes.filter(([, value]) => value !== undefined);
    return changed.length > 0 ? Object.fromEntries(changed) : undefined;
  }
  if (!Array.isArray(before) || !Array.isArray(after) || !isKeyed(before, after)) return after;
  const earlier = new Map(before.map((item) => [idOf(item), item]));
  const changed = after.flatMap((item: Fields) => {
    const change = changedData(earlier.get(idOf(item)), item);
    return change ? [{ id: item.id, ...change }] : [];
  });
  return changed.length > 0 ? changed : undefined;
}
