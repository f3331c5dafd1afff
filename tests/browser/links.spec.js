import { expect, sample, test } from "../support/fixtures.js";

test("released links open whole, after # and after ?", async ({ app, page, site }) => {
  for (const link of sample("links.json")) {
    for (const mark of "#?") {
      await app.open(site.url + mark + link);
      await expect(app.alert).toHaveCount(0);
      // A presented set is packed again, without its notes.
      const withoutSet = (address) => address.replace(/(?<=show=lesson&set=)[^&]+/, "");
      await expect.poll(() => withoutSet(page.url())).toBe(withoutSet(`${site.url}#${link}`));
    }
  }
});

test("a pasted link opens, and Back restores what was there", async ({ app, page, site }) => {
  await app.open("coins=TTTT&key=1");
  await app.square(3).click();
  await page.goto(`${site.url}#coins=HT`);
  await expect.poll(app.coins).toBe("HT");
  await page.goBack();
  await expect.poll(app.coins).toBe("TTTH");
});

test("a reload straight after quick clicks loses none", async ({ app }) => {
  await app.open(`coins=${"T".repeat(32)}`);
  await app.$("[data-square]").evaluateAll(async (squares) => {
    for (const square of squares) await new Promise((done) => setTimeout(done, 0, square.click()));
  });
  await app.reload();
  expect(await app.coins()).toBe("H".repeat(32));
});

test("a bad link is named, as text, and stays in the address bar", async ({ app, page }) => {
  await app.open("coins=HTTH&key=<b>*9*</b>");
  await expect(app.alert).toContainText("key cannot be “<b>*9*</b>”. It must be a whole number from 0 to 3.");
  expect(page.url()).toContain("coins=HTTH&key=");
  await app.expectAccessible();
  await app.square(0).click();
  await expect(app.alert).toHaveCount(0);
});

test("Share copies the ? link and shows it as a QR code", async ({ app, page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  for (const coins of ["HTTHTHHT", "HTTHHHTH".repeat(128)]) {
    const link = `show=board&coins=${coins}&key=5&reveal=checksum`;
    await app.open(link);
    await app.press("Share");
    await expect(app.$("dialog")).toContainText("Link copied");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${site.url}?${link}`);
    expect(await app.scanQr()).toBe(`${site.url}?${link}`);
    expect((await app.$(".qr").boundingBox()).height).toBeGreaterThan(600);
  }
  await app.expectAccessible();
  await page.keyboard.press("Escape");
  await expect(app.button("Share")).toBeFocused();
});

test("a host's own parameters stay in the address and in shared links", async ({ app, page, site }) => {
  await app.open(`${site.url}?embed=1&coins=HTTH&id=a%2Fb`);
  await expect(app.alert).toHaveCount(0);
  await expect(page).toHaveURL(`${site.url}?embed=1&id=a%2Fb#show=board&coins=HTTH&key=0&reveal=all`);
  await app.press("Share");
  await expect(app.input("link")).toHaveValue(`${site.url}?embed=1&id=a%2Fb&show=board&coins=HTTH&key=0&reveal=all`);
});
