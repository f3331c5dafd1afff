// A pupil who works each question out from what is on the screen.
import { checksum, flipFor, headsIn, moverWins, movesFrom, xor } from "./brute-force.js";

export const piles = async (app) => (await app.attributes("[data-pile]", "data-size")).map(Number);

export async function makeWithCards(app, number) {
  for (const card of await app.$("[data-card]").all()) {
    const isWanted = (number & (await card.getAttribute("data-card"))) !== 0;
    if (`${isWanted}` !== (await card.getAttribute("aria-pressed"))) await card.click();
  }
  await app.action("check").click();
}

/** A button's label, a message, or a byte's number and a bit's. */
export async function examAnswer(app) {
  const asked = await app.$(".head").innerText();
  const ones = (bits) => [...bits].filter((bit) => bit === "1").length;
  if (asked.includes("voting")) return (await app.$(".threes span:first-child").allInnerTexts()).map((three) => Number(ones(three) > 1)).join("");
  const bits = await app.attributes("[data-cell]", "data-bit");
  const fails = (line) => ones(line) % 2 !== Number(asked.includes("odd parity"));
  if (asked.includes("Which parity")) return ones(bits) % 2 ? "Odd" : "Even";
  if (asked.includes("the parity bit?")) return `${Number(fails(bits))}`;
  const failing = (lineOf) => [0, 1, 2, 3, 4, 5, 6, 7].find((line) => fails(bits.filter((_, index) => lineOf(index) === line))) + 1;
  return [failing((index) => Math.floor(index / 8)), failing((index) => index % 8)];
}

/** The total of the digits or bytes on the screen, and their check digit or checksum. */
export async function checkAnswer(app) {
  const values = (await app.$('[data-line="given"] > td').allInnerTexts()).slice(0, -1).map(Number);
  const total = (weight) => values.reduce((sum, value, place) => sum + value * weight(place), 0);
  if (await app.$("[data-bytes]").count()) return { total: total(() => 1), answer: `${total(() => 1) % 256}` };
  const [weighted, modulus] = values.length === 12 ? [total((place) => (place % 2 ? 3 : 1)), 10] : [total((place) => 10 - place), 11];
  return { total: weighted, answer: [..."0123456789X"].find((_, digit) => (weighted + digit) % modulus === 0) };
}

export async function typePlace(app, [byte, bit]) {
  await app.input("answer").fill(`${byte}`);
  await app.input("answer-bit").fill(`${bit}`);
  await app.input("answer-bit").press("Enter");
}

export async function answerRightly(app) {
  const [asked, coins, sizes] = [await app.$(".head").innerText(), await app.coins(), await piles(app)];
  const numbers = asked.split("\n")[0].match(/\d+/g)?.map(Number);
  const lastLoses = asked.includes("token loses");
  if (asked.includes("parity bit")) return app.press(await examAnswer(app));
  if (asked.includes("byte number")) return typePlace(app, await examAnswer(app));
  if (asked.includes("odd or even")) return app.press(headsIn(coins, numbers[0]) % 2 ? "Odd" : "Even");
  if (asked.includes("win or lose")) return app.press(moverWins(sizes, lastLoses) ? "Win" : "Lose");
  if (asked.includes("cards")) return makeWithCards(app, numbers[0]);

  let answer = checksum(coins);
  if (/^What is \d+ XOR/.test(asked)) answer = xor(numbers);
  if (asked.includes("voting")) answer = await examAnswer(app);
  if (/check digit|checksum/.test(asked)) ({ answer } = await checkAnswer(app));
  if (asked.includes("The key")) answer = flipFor(coins, numbers[0]);
  if (asked.includes("nim-sum")) answer = xor(sizes);
  if (asked.includes("winning move")) {
    const { pile, take } = movesFrom(sizes).findLast(({ left }) => !moverWins(left, lastLoses));
    await app.input("take-pile").selectOption(`${pile}`);
    answer = take;
  }
  await app.input("answer").fill(`${answer}`);
  await app.input("answer").press("Enter");
}

export async function signIn(pupil, name) {
  await pupil.input("name").fill(name);
  await pupil.action("start").click();
}
