/** Lists the first ten items, then says how many are left. */
export const listWith =
  (more: (left: number) => string) =>
  (items: string[]): string =>
    items.slice(0, 10).join(", ") + (items.length > 10 ? more(items.length - 10) : "");
