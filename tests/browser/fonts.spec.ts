import { expect, test } from "@playwright/test";

test("the tests see the same fonts on every machine", async ({ page, context }) => {
  test.skip(process.platform !== "linux", "only Linux finds its fonts through fontconfig");
  await page.setContent(`
    <p style="font-family: system-ui">Tiger बाघ</p>
    <p style="font-family: 'DejaVu Sans', Arial, sans-serif">Tiger बाघ</p>
    <p style="font-family: Georgia, 'Noto Serif', 'Noto Serif Devanagari'">Tiger बाघ</p>`);
  const devtools = await context.newCDPSession(page);
  await devtools.send("DOM.enable");
  await devtools.send("CSS.enable");
  const { root } = await devtools.send("DOM.getDocument");
  const { nodeIds } = await devtools.send("DOM.querySelectorAll", { nodeId: root.nodeId, selector: "p" });
  const used = await Promise.all(nodeIds.map((nodeId) => devtools.send("CSS.getPlatformFontsForNode", { nodeId })));
  expect(used.map(({ fonts }) => fonts.map(({ familyName }) => familyName).sort())).toEqual([
    ["Noto Sans"],
    ["Noto Sans"],
    ["Noto Serif", "Noto Serif Devanagari"],
  ]);
});
