/** Remembers what was loaded for the keys that were used last, but no failure. */
export function recent<Value>(most: number): (key: string, load: () => Promise<Value>) => Promise<Value> {
  const known = new Map<string, Promise<Value>>();
  return (key, load) => {
    const value =
      known.get(key) ??
      load().catch((error) => {
        known.delete(key);
        throw error;
      });
    known.delete(key);
    known.set(key, value);
    if (known.size > most) known.delete(known.keys().next().value ?? "");
    return value;
  };
}
