export const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const list = (items: string[]): string =>
  items.slice(0, 10).join(", ") + (items.length > 10 ? ` and ${items.length - 10} more` : "");
