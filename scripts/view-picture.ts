// Makes docs/view.png: npx tsx scripts/view-picture.ts. It needs Chromium, and looks best with the Inter font.
import { fileURLToPath } from "node:url";
import { renderPage } from "../packages/cli/src/page/render-page.ts";
import { launchChromium, sampleSession } from "../packages/cli/src/page/test-support.ts";

const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1180, height: 900 } });
  await page.setContent(renderPage(await sampleSession()));
  const tasks = await page.locator("#tasks").boundingBox();
  await page.screenshot({
    path: fileURLToPath(new URL("../docs/view.png", import.meta.url)),
    fullPage: true,
    clip: { x: 0, y: 0, width: 1180, height: tasks?.y ?? 900 },
  });
} finally {
  await browser.close();
}
