import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { pages, root, tokensOf } from "./pages.ts";

/** As GitHub makes them: a repeated heading gets a number. */
function anchorsOf(page: string): string[] {
  const slugs = tokensOf(page)
    .flatMap((token) => (token.type === "heading" ? [token.text.toLowerCase()] : []))
    .map((text) => text.replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-"));
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier > 0 ? `${slug}-${earlier}` : slug;
  });
}

const anchors = new Map(pages.map((page) => [page, anchorsOf(page)]));

const links = pages.flatMap((page) =>
  tokensOf(page).flatMap((token) => {
    if ((token.type !== "link" && token.type !== "image") || /^[a-z]+:/.test(token.href)) return [];
    const [path, anchor] = token.href.split("#");
    return [{ page, href: token.href, file: path ? join(dirname(page), path) : page, anchor }];
  }),
);

test("every relative link leads to a file, and every anchor to a heading", () => {
  const broken = links.filter(
    ({ file, anchor }) => !existsSync(join(root, file)) || (anchor && !anchors.get(file)?.includes(anchor)),
  );
  expect(broken.map(({ page, href }) => `${page}: ${href}`)).toEqual([]);
});

test("the README links to every page", () => {
  const linked = links.filter(({ page }) => page === "README.md").map(({ file }) => file);
  expect(pages.filter((page) => !linked.includes(page))).toEqual(["README.md"]);
});
