// What browsers and messengers do to the page. Whole games in Firefox and WebKit are in tests/smoke.

import { expectFen, open } from "./support/game";
import { expect, test } from "./support/test";

// An old browser skips the words of the policy that it does not know, so taking one out makes Chromium act like it.
for (const [browser, unknown] of Object.entries({
  "iOS 15": " 'wasm-unsafe-eval'",
  "Firefox 107": "style-src-attr 'unsafe-inline'; ",
})) {
  test(`a browser that reads the policy as ${browser} does is told that it is too old`, async ({
    page,
    site,
    mishaps,
  }) => {
    site.spoil(/^index/, (html) => Buffer.from(html.toString().replace(unknown, "")));
    await page.goto("./#moves=c3", { waitUntil: "commit" });
    await expect(page.getByRole("alert")).toContainText("too old");
    await expect(page.getByRole("alert").locator(":lang(ne)")).toContainText("पुरानो");
    await expect(page.locator(".overdue")).toHaveAttribute("hidden");

    // The game has not started, so the link is still there to take to another browser.
    await page.waitForFunction(() => document.readyState === "complete");
    expect(await page.evaluate("window.wasmBindings === undefined")).toBe(true);
    expect(page.url()).toContain("#moves=c3");
    expect(mishaps.splice(0).filter((mishap) => !mishap.includes("Content Security Policy"))).toEqual([]);
  });
}

test("a slow connection is not taken for an old browser", async ({ page, site }) => {
  const finish = site.stall(/^page-.*\.wasm$/, 0.5);
  await page.goto("./#moves=c3", { waitUntil: "domcontentloaded" });
  await expect(page.locator(".stage.empty")).toBeVisible();
  await expect(page.locator("#too-old")).toBeHidden();
  finish();
  await expectFen(page, / t 19 0$/);
});

test("the page asks not to be translated", async ({ page }) => {
  await open(page, "moves=c3");
  expect(await page.locator("main").evaluate((main: HTMLElement) => main.translate)).toBe(false);
  await expect(page.locator("meta[name=google]")).toHaveAttribute("content", "notranslate");
});

test("forced dark mode leaves white as it is, in every theme", async ({ page, context }) => {
  // A browser forces dark colours only while its user prefers them.
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, "moves=c3");
  const devtools = await context.newCDPSession(page);
  await page.locator("body").evaluate((body) => {
    body.insertAdjacentHTML("beforeend", `<div style="position: fixed; inset: 0; z-index: 99; background: #fff">`);
  });
  const corner = () => page.screenshot({ clip: { x: 0, y: 0, width: 8, height: 8 } });
  const white = await corner();
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  for (const theme of ["brass", "stone", "paper", "contrast"]) {
    await page.locator("html").evaluate((root, name) => root.setAttribute("data-theme", name), theme);
    expect(white.equals(await corner()), theme).toBe(true);
  }

  // The mode really is on: a page that does not opt out is darkened.
  await page.locator("html").evaluate((root) => root.style.setProperty("color-scheme", "light"));
  expect(white.equals(await corner())).toBe(false);
});

test.describe("a messenger, which runs no script,", () => {
  test.use({ javaScriptEnabled: false });

  test("finds a title and a picture of the stated size", async ({ page, request, site }) => {
    const tag = async (name: string) =>
      (await page.locator(`meta[property="og:${name}"]`).getAttribute("content")) ?? "";
    await page.goto("./#moves=c3");
    expect(await tag("title")).toContain("Bagh-Chal");
    expect(await tag("image")).toMatch(/(^|\/)preview\.jpg$/);
    expect(site.sent.map(({ file }) => file)).not.toContain("preview.jpg");

    const picture = await (await request.get("preview.jpg")).body();
    // A JPEG gives its height and then its width in the header that starts FF C0.
    const header = picture.indexOf(Buffer.from([0xff, 0xc0]));
    expect(String(picture.readUInt16BE(header + 5))).toBe(await tag("image:height"));
    expect(String(picture.readUInt16BE(header + 7))).toBe(await tag("image:width"));
  });
});
