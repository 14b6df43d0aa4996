import { readApproval } from "@plangate/core";
import { expect, test } from "vitest";

test.each([
  ...["approved", "Go  ahead!", "proceed.", " YES\n", "looks good", "do it", '"approved"', "Approved — proceed"],
  ...["批准。", "同意！", "승인합니다.", "네".normalize("NFD"), "Aprovado!", "vá em frente".normalize("NFD")],
])("%j approves", (message) => {
  expect(readApproval(message)).toEqual({ value: "approve" });
});

test.each([
  ...["yes, but change step 2", "yesterday", "don't proceed", "yes?", "yes...", "yes…", "no", "yes\nbut not step 2"],
  ...["cancel step 2", "不批准", "同意？", "승인 안 함", "sim, mas mude o passo 2", "não aprovado", "!", '""'],
])("%j is feedback", (message) => {
  expect(readApproval(message)).toEqual({ value: "adjust", text: message });
});

test.each(["Cancel", "取消", "취소", "cancelar."])("%j cancels", (message) => {
  expect(readApproval(message)).toEqual({ value: "cancel" });
});

test("a blank message is no answer, and a bare request to adjust is no feedback yet", () => {
  expect(readApproval(" \n")).toBeUndefined();
  expect(readApproval("Adjust first")).toEqual({ value: "adjust" });
});
