const verbs = [
  "add|allow|build|bump|call|change|check|clean|commit|configure|convert|cover|create|delete|deploy|describe|disable",
  "document|drop|edit|enable|export|expose|extract|fix|format|generate|handle|implement|import|install|lint|load|log",
  "make|merge|migrate|move|publish|read|refactor|register|release|remove|rename|replace|return|rewrite|run|set|ship",
  "show|split|support|switch|test|update|upgrade|use|validate|verify|wire|write",
  "(?:adicion|alter|atualiz|configur|document|execut|implement|instal|migr|refator|rod|test|us|cri)(?:e|ar)",
  "corrija|corrigir|escreva|escrever|mova|mover|remova|remover|renomeie|renomear",
].join("|");
const chineseVerbs = "添加|增加|新增|创建|实现|修复|修改|删除|移除|更新|升级|编写|补充|重构|重命名|迁移|运行|发布|配置";
const action = new RegExp(`^(?:(?:${verbs})\\s+\\S|(?:${chineseVerbs}).)`, "i");

const opening = /^(?:please,? |por favor,? |请)?(?:first,? |primeiro,? |首先，?|先)?/i;
/** Says that a list follows, so its items need no verbs. */
const announcement = /^(?:(?:do|faça) [^,;:]{1,30}:\s*|do:\s*|do (?!not\b))/i;
/** Text in quotes or brackets is matched too, only so that nothing inside it is taken for a separator. */
const separator =
  /`[^`]*`|"[^"]*"|“[^”]*”|\([^)]*\)|(?<mark>[,;]\s+(?:(?:and|e) )?(?:(?:then|finally|depois|por fim),? )?| (?:and|e) (?:(?:then|finally|depois) )?| then |[，；、]\s*(?:然后|接着|最后|并且|再|并)?|然后|并且|并(?![发行]))/gi;
/** Starts a condition or a manner, which is no thing to do. */
const qualifier =
  /^(?:it|this|that|what|whatever|which|but|so|if|unless|because|without|not|don't|do not|never|make sure)\s/i;
const sequence = /[;；]|then|finally|depois|por fim|然后|接着|最后/i;

/**
 * The items of one sentence that lists things to do, such as "add a bucket, use it and update the docs". A sentence
 * that may as well list the parts of one thing is left to the planner: a list that is found here binds it.
 */
export function inlineList(goal: string): string[] | undefined {
  const sentence = goal.replace(opening, "").replace(/[.。!！]$/, "");
  if (/\n|[.!?]\s|[。？]|\?$/.test(sentence)) return undefined;
  const text = sentence.replace(announcement, "");
  const marks = [...text.matchAll(separator)].filter(({ groups }) => groups?.mark);
  const starts = [0, ...marks.map(({ 0: mark, index }) => index + mark.length)];
  const items = starts.map((start, place) => text.slice(start, marks[place]?.index).trim());

  // "Add it and test it" is one piece of work. A comma before the last mark, or a word of order, makes a list.
  const isOrdered = marks.length > 0 && marks.every(([mark]) => sequence.test(mark));
  const isListed =
    marks.length > 1 && marks.slice(0, -1).every(([mark]) => /[,;，；、]/.test(mark) || sequence.test(mark));
  if (!(isOrdered || isListed) || items.some((item) => !item || qualifier.test(item))) return undefined;
  if (items.every((item) => action.test(item))) return items;
  // In "do a review of x, y and z", the later items belong to the first.
  const isOneThing = !sentence.includes(":") && / (?:of|for|in|on|to|with) /.test(items[0] ?? "");
  return text !== sentence && !isOneThing ? items : undefined;
}
