const hidden = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
/** Joiners and variation selectors are part of how emoji, Persian and Indic scripts are spelt. */
const spelling = /(?<=(?!\p{ASCII})[\p{L}\p{M}\p{Emoji}])(?:\u200C|\u200D|\uFE0E|\uFE0F)/uy;

/**
 * Text that can do nothing to a terminal and hides nothing from its reader. Escapes and other control characters
 * become pictures such as `␛`, and bidi and invisible characters their code, such as `⟨U+202E⟩`. Tabs and line
 * feeds stay.
 */
export function plainText(text: string): string {
  return text.replace(hidden, (character, offset: number) => {
    spelling.lastIndex = offset;
    if (character === "\n" || character === "\t" || spelling.test(text)) return character;
    return pictureOf(character);
  });
}

/** As `plainText`, for a command or a path, where a tab or a line feed changes the meaning and so must be seen too. */
export function plainLine(text: string): string {
  return plainText(text).replace(/[\t\n]/g, pictureOf);
}

/** Indented JSON that parses to the same value, and is as harmless to a terminal as `plainText`. */
export function plainJson(value: unknown): string {
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value, null, 2).replace(hidden, (character) =>
    character === "\n" ? character : character.replace(/./gs, escaped),
  );
}

function pictureOf(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  return code < 0x20 ? String.fromCodePoint(0x2400 + code) : `⟨U+${code.toString(16).toUpperCase().padStart(4, "0")}⟩`;
}
