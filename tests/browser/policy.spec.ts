import { test } from "./support/relay";
import { expect } from "./support/test";

test("the policy comes before any code, and trusts no other origin and no unlisted script", async ({ page }) => {
  await page.goto("./");
  const first = page.locator("meta[http-equiv=Content-Security-Policy], script, style, link").first();
  const directives = ((await first.getAttribute("content")) ?? "").split("; ");
  expect(directives).toEqual(expect.arrayContaining(["default-src 'none'", "base-uri 'none'", "form-action 'none'"]));

  const strict = /^'(none|self|wasm-unsafe-eval|sha256-.+)'$/;
  const looser = directives.filter(
    (directive) =>
      !directive
        .split(" ")
        .slice(1)
        .every((source) => strict.test(source)),
  );
  expect(looser).toEqual(["style-src-attr 'unsafe-inline'", "img-src 'self' data:"]);
});

test("the browser refuses a script that is not the release's own", async ({ page, site, mishaps }) => {
  site.spoil(/^index/, (html) => Buffer.from(`${html.toString()}<script>document.body.id = "ran"</script>`));
  await page.goto("./#moves=c3");
  await expect(page.locator("[data-fen]")).toBeVisible();
  await expect(page.locator("#ran")).toHaveCount(0);
  expect(mishaps.splice(0)).toEqual([expect.stringContaining("script-src")]);
});

test("the browser lets the page reach the relays that it names, and no other", async ({ page, addRelay, mishaps }) => {
  const named = await addRelay();
  await page.goto("./");
  await expect(page.locator("meta[name=relays]")).toHaveAttribute("content", named.url);
  const unnamed = await addRelay();
  const opens = (url: string) =>
    new Promise((resolve) =>
      Object.assign(new WebSocket(url), { onopen: () => resolve(true), onerror: () => resolve(false) }),
    );
  expect(named.connections).toBe(0);
  expect(await page.evaluate(opens, named.url)).toBe(true);
  expect(await page.evaluate(opens, unnamed.url)).toBe(false);
  await expect.poll(() => mishaps).toEqual([expect.stringContaining("connect-src")]);
  mishaps.length = 0;
});
