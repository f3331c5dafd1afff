// Choosing a language, and what stays the same in all of them.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { signIn } from "../support/answering.js";
import { checksum, flipFor, headsIn, xor } from "../support/brute-force.js";
import { App, PHONE, blockStorage, expect, test } from "../support/fixtures.js";
import { pdfPages } from "../support/pdf.js";
import { DIST, serve } from "../support/server.js";

const LANGUAGES = {
  en: { name: "English", marks: ["H", "T"], letters: /One flip|heads|stopped|loading/ },
  es: { name: "Español", marks: ["C", "X"], letters: /Un volteo|caras|detenido|cargando/ },
  uk: { name: "Українська", marks: ["Г", "Р"], letters: /\p{Script=Cyrillic}/u },
  ar: { name: "العربية", marks: ["ص", "ك"], letters: /\p{Script=Arabic}/u },
  "zh-Hans": { name: "简体中文", marks: ["正", "反"], letters: /\p{Script=Han}/u },
};
const TRANSLATED = Object.keys(LANGUAGES).slice(1);
const BOARD = "show=board&coins=HTTHTHHT&key=5";

async function expectLanguage(app, tag) {
  await expect(app.$("html")).toHaveAttribute("lang", tag);
  await expect(app.$("html")).toHaveAttribute("dir", tag === "ar" ? "rtl" : "ltr");
  await expect(app.headline).toHaveText(LANGUAGES[tag].letters);
}

async function pick(app, tag) {
  if (!(await app.$(".tongues").isVisible())) await app.action("language").click();
  await app.press(LANGUAGES[tag].name);
}

const preferring = (page, languages) => page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), languages);
const fetched = (site) => [...new Set(site.requests.flatMap((address) => address.match(/\/words\/(.*)\.txt/)?.[1] ?? []))];

test.use({ serviceWorkers: "allow" });

for (const [preferences, link, tag] of [
  [["es-MX", "en"], "", "es"],
  [["fr", "uk-UA", "en"], "", "uk"],
  [["ar-EG"], "", "ar"],
  [["zh-CN"], "", "zh-Hans"],
  [["zh-TW", "en-US", "es"], "", "en"],
  [["C", "fr"], "", "en"],
  [["uk"], "&lang=en", "en"],
  [["uk"], "&lang=ES-mx", "es"],
  [["en"], "&lang=zh", "zh-Hans"],
]) {
  test(`a browser that prefers ${preferences} opens "${link}" in ${tag}, and downloads only that`, async ({ app, page, site }) => {
    site.requests.length = 0;
    await preferring(page, preferences);
    await app.open(BOARD + link);
    await expectLanguage(app, tag);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(fetched(site)).toEqual(tag === "en" ? [] : [tag]);
    expect(page.url().includes("lang=")).toBe(link !== "");
    await expect(app.alert).toHaveCount(0);
  });
}

test("the menu changes every word and keeps the position, its undo and the focus", async ({ app, page }) => {
  await app.open(BOARD);
  await app.square(2).click();
  await app.action("language").click();
  await expect(app.$(".languages .note")).toHaveText("An AI model made the translations. No native speaker has reviewed them.");
  await app.expectAccessible();
  for (const tag of TRANSLATED) {
    await pick(app, tag);
    await expectLanguage(app, tag);
    await expect(app.action("language")).toBeFocused();
    await expect(app.$(".tongues")).toHaveCount(0);
    await expect(app.$("header > nav")).not.toContainText("Chessboard");
    await expect(page).not.toHaveTitle(/Chessboard/);
    await expect(app.value("flip")).toHaveText(`${flipFor("HTHHTHHT", 5)}`);
    const drawn = await app.square(0).evaluate((square) => ["::after", "::before"].map((face) => getComputedStyle(square, face).content));
    expect(drawn).toEqual(LANGUAGES[tag].marks.map((mark) => `"${mark}"`));
  }
  await app.action("undo").click();
  expect(await app.coins()).toBe("HTTHTHHT");
  expect(page.url()).not.toContain("lang=");
  await app.open(BOARD);
  await expectLanguage(app, "zh-Hans");
  await app.open(`${BOARD}&lang=es`);
  await expectLanguage(app, "es");
});

for (const [kind, link, prepare] of [["over a link's own", "&lang=es", () => {}], ["with storage blocked", "", blockStorage], ["in an embed", "&embed=yes", () => {}]]) {
  test(`a choice survives a reload ${kind}`, async ({ app, page }) => {
    await page.addInitScript(prepare);
    await app.open(BOARD + link);
    await pick(app, "uk");
    await expectLanguage(app, "uk");
    await app.reload();
    await expectLanguage(app, "uk");
  });
}

test("Back keeps a choice that replaced the link's language", async ({ app, page }) => {
  await app.open(`${BOARD}&lang=ar`);
  await app.$('nav a[href*="show=nim"]').click();
  await expect(page).toHaveURL(/show=nim.*lang=ar/);
  await pick(app, "uk");
  await expect(page).toHaveURL(/lang=uk/);
  await page.goBack();
  await expect(page).toHaveURL(/show=board.*lang=uk/);
  await expectLanguage(app, "uk");
});

test("a link's unknown language is named, in the browser's own", async ({ app, page }) => {
  await preferring(page, ["es"]);
  await app.open(`${BOARD}&lang=x!y`);
  await expectLanguage(app, "es");
  await expect(app.alert).toHaveText("Parity Lab no tiene ningún idioma llamado «x!y».");
  await app.open(`${BOARD}&lang=`);
  await expectLanguage(app, "es");
  await expect(app.alert).toHaveCount(0);
});

test("half-typed coins outlast two changes of language", async ({ app }) => {
  await app.open(BOARD);
  await app.action("edit").click();
  await app.input("coins").fill("HTHT HH");
  for (const tag of ["es", "ar"]) {
    await pick(app, tag);
    await expectLanguage(app, tag);
    await expect(app.$(".tongues")).toHaveCount(0);
  }
  await app.action("edit").click();
  await expect(app.input("coins")).toHaveValue("HTHT HH");
});

test("the glossary opens beside a pupil's practice, and leaves it as it is", async ({ app, page, context }) => {
  await app.open("show=practice&seed=9&topic=xor&level=2&lang=es");
  await app.input("answer").fill("12");
  await app.action("language").click();
  const [glossary] = await Promise.all([context.waitForEvent("page"), page.getByRole("link", { name: "Glosario" }).click()]);
  await expect(glossary.locator("main h1")).toHaveText("Glosario");
  await expect(app.input("answer")).toHaveValue("12");
});

test("in Arabic a short formula stays on one line, and a player's number never meets a count", async ({ app }) => {
  await app.open("show=practice&topic=xor&seed=3&level=2&hints=3&v=2&lang=ar");
  expect(await app.$(".feedback").textContent()).toMatch(/[01]+\u00a0XOR\u00a0[01]+\u00a0=\u00a0[01]+/);
  await app.open("show=nim&piles=3,5,7&moves=A3,C2&panel=review&lang=ar");
  expect(await app.$(".review").innerText()).not.toMatch(/\d \p{Format}*\d/u);
});

test("Share can fix the language for everyone", async ({ app }) => {
  await app.open(`${BOARD}&lang=uk`);
  await app.action("share").click();
  await expect(app.input("link")).not.toHaveValue(/lang=/);
  await app.input("same-language").check();
  await expect(app.input("link")).toHaveValue(/&lang=uk$/);
  expect(await app.scanQr()).toBe(await app.input("link").inputValue());
});

test("a language that was used works offline, and one that was not says so", async ({ page }) => {
  const host = await serve();
  const app = new App(page, host);
  await preferring(page, ["ar"]);
  await app.open(BOARD);
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("words/ar.txt")))).toBe(true);
  host.down = true;
  await app.reload();
  await pick(app, "es");
  await expect(app.alert).toContainText("Español");
  await expectLanguage(app, "ar");
  host.down = false;
  await pick(app, "es");
  await expectLanguage(app, "es");
  await expect(app.alert).toHaveCount(0);
  host.close();
});

test("the one-file version holds every language", async ({ app }) => {
  await app.open(`${pathToFileURL(join(DIST, "parity-lab.html"))}#${BOARD}&lang=ar`);
  await expectLanguage(app, "ar");
  for (const tag of Object.keys(LANGUAGES)) {
    await pick(app, tag);
    await expectLanguage(app, tag);
    await expect(app.$(".tongues")).toHaveCount(0);
  }
});

test("the loading and failure pages need no download to be in the reader's language", async ({ page }) => {
  const host = await serve();
  for (const [tag, { letters }] of Object.entries(LANGUAGES)) {
    let fail;
    const held = new Promise((resolve) => (fail = resolve));
    host.answer = (name) => /\.(wasm|txt)$/.test(name) && held;
    await page.goto(`${host.url}?lang=${tag}`);
    await expect(page.locator(".notice .note")).toHaveText(letters);
    fail({ status: 404 });
    await expect(page.locator("h1")).toHaveText(letters);
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    expect(/Reload|network/.test(await page.locator("main").innerText())).toBe(tag === "en");
  }
  host.close();
});

test("coins can be typed in each language's words and marks, and the field's own text is read back", async ({ app }) => {
  for (const [tag, texts] of Object.entries({
    en: ["cara cruz cruz cruz", "正面 反面 反面 反面"],
    es: ["Cara, CRUZ, sello, cruz", "cx\nxx"],
    uk: ["Герб решка Решка РЕШКА", "ГРРР", "HTTT"],
    ar: ["صورة، كتابة، كتابة، كتابة", "ص ك ك ك", "١ ٠ ٠ ٠"],
    "zh-Hans": ["正面、反面、反面、反面", "正反反反"],
  })) {
    await app.open(`${BOARD}&lang=${tag}`);
    await app.action("edit").click();
    await app.action("apply").click();
    await expect(app.input("coins")).toBeHidden();
    expect(await app.coins(), tag).toBe("HTTHTHHT");
    for (const text of texts) {
      await app.square(1).click();
      await app.type("coins", text);
      expect(await app.coins(), text).toBe("HTTT");
    }
  }
  await app.open("show=turtles&lang=zh-Hans");
  await app.type("coins", "反正正");
  await expect(app.page).toHaveURL(/coins=THH/);
});

test("one homework link gives the same questions, marks and code in every language", async ({ app, browser, site }) => {
  const codes = new Set();
  for (const locale of ["en-GB", "es-MX", "uk-UA", "ar-EG", "zh-CN"]) {
    const pupil = new App(await browser.newPage({ viewport: PHONE, locale }), site);
    await pupil.open("show=assignment&v=1&seed=7&topics=xor,checksum&level=1&questions=2");
    await signIn(pupil, "ليلى Zoë");
    const [first, second] = (await pupil.headline.innerText()).match(/\d+/g).map(Number);
    for (const answer of [async () => xor([first, second]) + 1, async () => checksum(await pupil.coins())]) {
      await pupil.input("answer").fill(`${await answer()}`);
      await pupil.action("check").click();
      await pupil.action("next").click();
    }
    expect(await pupil.$("html").getAttribute("lang")).toContain(locale.slice(0, 2));
    codes.add(await pupil.$(".result-code").innerText());
    expect(pupil.errors).toEqual([]);
    await pupil.page.close();
  }
  expect(codes.size).toBe(1);
  await app.open("show=marking");
  await app.input("codes").fill([...codes][0]);
  await app.action("mark").click();
  await expect(app.$(".scores tbody tr").first()).toHaveText("Whole class50%0%100%");
});

for (const tag of TRANSLATED) {
  test(`a teacher who reads English prints the same sheets in ${tag}, and none spills`, async ({ app, page }) => {
    const boards = () => app.$(".paper-board .heads").evaluateAll((all) => all.map((path) => path.getAttribute("d")));
    for (const settings of ["level=3", "level=2&topics=flip,move&text=large", "level=2&v=2&topics=parity-bit,block,vote,binary", "level=3&topics=check-digit,sum", "level=3&topics=check-digit,sum&text=large"]) {
      await app.open(`show=worksheet&seed=41&questions=12&${settings}`);
      await expect(app.alert).toHaveCount(0);
      const inEnglish = await boards();
      await app.$("main details").evaluate((options) => (options.open = true));
      await app.choose("Print in", LANGUAGES[tag].name);
      await expect(app.$(".sheets")).toHaveAttribute("lang", tag);
      await expect(app.$(".sheets")).not.toContainText(/Answer|Name|Page/);
      await expect(app.headline).toHaveText("Homework and worksheets");
      expect(await boards()).toEqual(inEnglish);
      const pages = await app.$(".sheet").count();
      expect([await pdfPages(page, "A4"), await pdfPages(page, "Letter")], settings).toEqual([pages, pages]);
    }
    await app.reload();
    await expect(app.$(".sheets")).toHaveAttribute("lang", tag);
  });
}

test("sheets in a language that cannot be loaded give a message, and nothing to print", async ({ app }) => {
  await app.open("show=worksheet&seed=1&print-in=x!y");
  await expect(app.alert).toHaveText("Parity Lab has no language called “x!y”.");
  await expect(app.$(".sheet")).toHaveCount(0);
  await app.$("main details").evaluate((options) => (options.open = true));
  await app.choose("Print in", "Español");
  await expect(app.$(".sheets")).toHaveAttribute("lang", "es");
});

test("the glossary puts each term beside its English, and its examples are right", async ({ app, page }) => {
  await app.open("show=glossary");
  await expect(app.$(".english")).toHaveCount(0);
  const card = (name) => app.$(".glossary > .card").filter({ has: page.getByRole("heading", { name, exact: true }) });
  await expect(card("Parity group")).toContainText(`The 2s group is lit, and its count of heads is ${headsIn("HHHT", 2)}.`);
  await expect(card("The board’s number")).toContainText(`= ${checksum("HHHT")}.`);
  await expect(card("XOR")).toContainText(`With 011 and 101, that gives ${xor([3, 5]).toString(2)}.`);
  await expect(card("Nim-sum")).toContainText(`Here it is ${xor([3, 5])}.`);
  await expect(card("Parity bit").locator(".figures")).toHaveText("1001");
  const terms = await app.$(".glossary h2").allInnerTexts();
  await pick(app, "zh-Hans");
  await expect(app.$(".english")).toHaveText(terms);
  await expect(app.$(".glossary h2")).toHaveText(terms.map(() => LANGUAGES["zh-Hans"].letters));
});
