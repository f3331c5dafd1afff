// A pupil's homework and a teacher's lesson, in the engines other than Chromium.
import assert from "node:assert/strict";
import { checksum, flipFor, xor } from "../support/brute-force.js";
import { eventually, inEachEngine } from "./webdriver.js";

const [ENTER, PAGE_DOWN] = ["\uE007", "\uE00F"];

/** Works the question out from the screen, with no word of any language. */
async function rightAnswer(browser, topic) {
  await eventually(async () => assert.ok(await browser.run(`return document.querySelector('[data-question="${topic}"]') !== null`)));
  const numbers = (await browser.text("main h1")).match(/\d+/g)?.map(Number);
  const coins = await browser.run("return [...document.querySelectorAll('[data-square]')].map((square) => square.dataset.face).join('')");
  if (topic === "xor") return xor(numbers);
  return topic === "flip" ? flipFor(coins, numbers[0]) : checksum(coins);
}

async function doHomework(browser, address) {
  await browser.open(address);
  await browser.type('[data-input="name"]', "Zoe");
  await browser.click('[data-action="start"]');
  for (const topic of ["xor", "checksum", "flip"]) {
    await browser.type('[data-input="answer"]', `${await rightAnswer(browser, topic)}${ENTER}`);
    await browser.click('.app:has([data-feedback="right"]) [data-action="next"]');
    if (topic === "checksum") await browser.reload();
  }
  return browser.text(".result-code");
}

inEachEngine("homework to its code, and the lesson", async ({ browser, site }) => {
  const codes = [];
  for (const [seed, language] of [[1, "en"], [2, "ar"]]) {
    codes.push(await doHomework(browser, `${site.url}?show=assignment&v=1&seed=${seed}&topics=xor,checksum,flip&level=2&questions=3&lang=${language}`));
  }
  await browser.open(`${site.url}?show=marking`);
  await browser.type('[data-input="codes"]', codes.join(" "));
  await browser.click('[data-action="mark"]');
  const marks = "return [...document.querySelectorAll('.scores tbody tr:first-child')].map((row) => row.textContent)";
  await eventually(async () => assert.deepEqual(await browser.run(marks), Array(2).fill("Whole class100%100%100%100%")));

  await browser.open(`${site.url}?show=lesson`);
  // The lesson listens for keys a moment after it is drawn, and the address is written after that.
  await eventually(async () => assert.match(await browser.run("return location.hash"), /step=title/));
  let [place, screens] = [await browser.text(".progress"), 1];
  while (!place.includes("Step 24 of 24")) {
    await browser.press(PAGE_DOWN);
    await eventually(async () => assert.notEqual(await browser.text(".progress"), place));
    assert.match(await browser.text(".words"), /^[^{}*]{20,}$/);
    [place, screens] = [await browser.text(".progress"), screens + 1];
  }
  assert.equal(screens, 63);
});
