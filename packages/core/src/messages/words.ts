export const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** Lists the first ten items, then says how many are left. */
export const listWith =
  (more: (left: number) => string) =>
  (items: string[]): string =>
    items.slice(0, 10).join(", ") + (items.length > 10 ? more(items.length - 10) : "");

export const list = listWith((left) => ` and ${left} more`);
