import { distance } from "fastest-levenshtein";

/** The known word that `word` is most likely a slip for. Case, separators and leading zeros count for nothing. */
export function closest(word: string, known: Iterable<string>): string | undefined {
  const wanted = loosen(word);
  // Nobody mistypes a word this long, and comparing two takes their lengths multiplied.
  if (wanted.length > 200) return undefined;
  let best: string | undefined;
  let least = Math.min(3, Math.round(wanted.length / 3)) + 1;
  for (const candidate of known) {
    const edits = distance(wanted, loosen(candidate));
    if (edits < least && edits < wanted.length) [best, least] = [candidate, edits];
  }
  return best;
}

/** A sentence to follow a message, with its leading space, or `otherwise` when nothing is close. */
export function didYouMean(word: string, known: Iterable<string>, otherwise = ""): string {
  const match = closest(word, known);
  return match === undefined ? otherwise : ` Did you mean ${quote(match)}?`;
}

/** A user's text as a message shows it: on one line, and not too long. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 120 ? `${text.slice(0, 120)}…` : text);
}

/** A word without its case, separators and leading zeros. */
export function loosen(word: string): string {
  return word.toLowerCase().replace(/(?<!\d)0+(?=\d)|[\s_-]/g, "");
}
