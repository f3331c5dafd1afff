// A pupil on the path, who works each step out from what is on the screen.
import { piles } from "./answering.js";
import { checksum, flipFor, groupsOf, headsIn, moverWins, movesFrom } from "./brute-force.js";
import { expect } from "./fixtures.js";

export const byTouch = (app) => ({
  // Next takes the place of Check, and a second tap on the same spot would be a double tap.
  press: (name) => app.action(name).tap(name === "next" ? { position: { x: 12, y: 12 } } : {}),
  square: (number) => app.square(number).tap(),
  card: (value) => app.$(`[data-card="${value}"]`).tap(),
  link: (link) => link.tap(),
  async take({ pile, take }) {
    await app.$(`[data-pile="${pile}"] [data-take="${take}"]`).tap();
    await app.$(".confirm").tap();
  },
});

/** Never sets the focus: it goes on with Tab from wherever the page has put it. */
export function byKeyboard(app) {
  const keys = async (...names) => {
    for (const name of names) await app.page.keyboard.press(name);
  };
  async function tabTo(target) {
    for (let stops = 0; stops < 40; stops++) {
      const place = await target.evaluate((element) => element.compareDocumentPosition(document.activeElement));
      if (place === 0) return;
      await keys(place & 2 ? "Tab" : "Shift+Tab");
    }
    throw new Error(`Tab does not reach ${target}`);
  }
  const link = async (target) => {
    await tabTo(target);
    await keys("Enter");
  };
  return {
    link,
    press: (name) => link(app.action(name)),
    card: (value) => link(app.$(`[data-card="${value}"]`)),
    async square(number) {
      const columns = await app.$(".board > :first-child > *").count();
      await tabTo(app.$(".board [tabindex='0']"));
      await keys("Control+Home", ...Array(Math.floor(number / columns)).fill("ArrowDown"), ...Array(number % columns).fill("ArrowRight"), "Space");
    },
    async take({ pile, take }) {
      await tabTo(app.$(`[data-pile="${pile}"]`));
      await keys("Home", ...Array(take).fill("ArrowUp"), "Enter");
    },
  };
}

/** What is being asked, and its right answer. */
export async function readStep(app) {
  await expect(app.headline).not.toContainText("thinking");
  const [headline, coins, sizes, [key]] = await Promise.all([app.headline.innerText(), app.coins(), piles(app), app.attributes("[data-key]", "data-square")]);
  const number = Number(headline.match(/\d+/)?.[0]);
  const cell = (isOne) => ({ kind: "cell", answer: Boolean(isOne) });
  if (!(await app.$("[data-question]").count())) return { kind: (await app.$("[data-ending]").count()) ? "ending" : "done" };
  if (headline.includes("lit heads")) return cell((await app.$("[data-lit=true][data-face=H]").count()) % 2);
  if (headline.startsWith("Heads in")) return cell(headsIn(coins, number) % 2);
  if (headline.startsWith("Is the key in")) return cell(key & number);
  if (headline.startsWith("Must")) return cell(flipFor(coins, Number(key)) & number);
  if (headline.startsWith("Bundles")) return cell(sizes.filter((size) => size & number).length % 2);
  if (headline.startsWith("Make")) return { kind: "cards", answer: number };
  if (sizes.length) return { kind: "move", sizes, answer: movesFrom(sizes).find(({ left }) => !moverWins(left, false)) };
  return key ? { kind: "flip", coins, key: Number(key), answer: flipFor(coins, Number(key)) } : { kind: "guess", coins, answer: checksum(coins) };
}

export async function give(app, hands, { kind }, answer) {
  if (kind === "cell") return hands.press(answer ? "one" : "zero");
  if (kind === "move") return hands.take(answer);
  if (kind === "cards") for (const value of groupsOf(answer)) await hands.card(value);
  else await hands.square(answer);
  if (await app.action("check").count()) await hands.press("check");
}

/** Answers until an ending. `meddle(step)` may do the step in its own way, and then gives true. */
export async function walk(app, hands, meddle = () => false) {
  let steps = 0;
  for (let step; (step = await readStep(app)).kind !== "ending"; steps++) {
    if (await meddle(step)) continue;
    if (step.kind === "done") await hands.press("next");
    else await give(app, hands, step, step.answer);
  }
  return steps;
}
