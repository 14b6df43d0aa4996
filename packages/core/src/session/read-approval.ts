import { isPhrase } from "../base/phrases.ts";
import { optionFor, optionSaid, type QuestionOption } from "../ports/question.ts";

/** In English, Simplified Chinese, Korean and Brazilian Portuguese. The last three are model-translated. */
const phrases = {
  approve: [
    "approve|approved|approve and proceed|approved — proceed|go ahead|proceed|yes|looks good|do it",
    "批准|已批准|批准并继续|同意|继续|继续吧|是|是的|看起来不错|执行|执行吧|就这么做",
    "승인|승인함|승인합니다|진행|진행해|진행하세요|진행해 주세요|진행해주세요|네|예|좋아요|좋습니다|그렇게 해 주세요",
    "aprovar|aprovado|aprovo|aprovar e prosseguir|pode seguir|vá em frente|prossiga|prosseguir|sim|parece bom|pode fazer",
  ],
  adjust: ["adjust|adjust first", "调整|先调整", "수정|먼저 수정", "ajustar|ajustar primeiro"],
  cancel: [
    "cancel|cancel it|cancel the plan",
    "取消|取消计划",
    "취소|취소합니다|취소해 주세요",
    "cancelar|cancela|cancele",
  ],
};

/**
 * Turns a chat message into an answer to an `approval` question, or `undefined` if it is blank. Only a whole message
 * approves or cancels, whatever its case, quotes or closing full stop. Anything more is feedback. A bare "adjust" has
 * no `text`, so ask what should change.
 */
export function readApproval(message: string): { value: "approve" | "adjust" | "cancel"; text?: string } | undefined {
  const text = message.trim();
  if (!text) return undefined;
  const value = (["approve", "adjust", "cancel"] as const).find((each) => isPhrase(text, phrases[each]));
  return value ? { value } : { value: "adjust", text };
}

/** The option that a person's typed words name: by its id or label, or as a whole message such as "looks good". */
export function optionTyped(options: QuestionOption[], words: string): QuestionOption | undefined {
  const named = options.find(({ id, label }) => words === id || words.toLowerCase() === label.trim().toLowerCase());
  const meant = readApproval(words);
  return named ?? optionSaid(options, words) ?? (meant && !meant.text ? optionFor(options, meant.value) : undefined);
}
