/** Whether a whole message is one of the phrases, whatever its case, quotes or closing full stop. `|` parts them. */
export function isPhrase(message: string, phrases: readonly string[]): boolean {
  const bare = message
    .trim()
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/^["'“‘「](.*)["'”’」]([.。!]?)$/, "$1$2")
    .replace(/ ?([.。]|!{1,3})$/, "")
    .replaceAll("’", "'");
  return phrases.some((language) => language.split("|").includes(bare));
}

/** What ends an interview, in English, and model-translated in Chinese, Korean and Portuguese. */
export const closingWords = [
  "enough|sufficient|that's enough|that is enough|that will do|that'll do|that's all|let's start|let's begin|let's go",
  "够了|足够了|已经够了|可以了|开始吧|就这样|就这样吧",
  "충분해|충분해요|충분합니다|충분함|됐어|됐어요|됐습니다|시작하자|시작해요|시작합시다|시작하죠|시작해 주세요",
  "chega|já chega|basta|suficiente|é suficiente|já é suficiente|já está bom|vamos começar|pode começar",
];
