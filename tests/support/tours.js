// Walks through every screen's main states, with no word of any language.
import { expect, sample } from "./fixtures.js";

const COINS = "HTTHTHHTTTHHHTHTHHTTTHTHTTHTHHHTTHTHTTHHHTTTHHTHHTHTTHTTTHHHTHTT";
const BOARD = `show=board&coins=${COINS}&key=41`;
const PEOPLE = "show=trick&flipper=person&guesser=person";
const TOPICS = ["parity", "xor", "checksum", "flip", "nim-sum", "verdict", "move", "turned"];
const CODES = sample("result-codes.json");

/** The English letters that the tours type. */
export const TYPED = ["qqq", ...CODES.map(({ name }) => name)];

async function paste({ app, look }, field, texts) {
  await app.action("edit").click();
  await look("paste box");
  for (const text of texts.refused) {
    await app.input(field).fill(text);
    await app.action("apply").click();
    await expect(app.alert.last()).toBeVisible();
    await look(`refused ${text}`);
  }
  await app.input(field).fill(texts.accepted);
  await app.action("apply").click();
  await expect(app.input(field)).toBeHidden();
  await look("accepted");
}

async function share({ app, look }) {
  await app.action("share").click();
  await expect(app.page.getByRole("dialog").getByRole("status")).not.toBeEmpty();
  await look("Share");
  await app.page.keyboard.press("Escape");
}

async function unfold(app) {
  for (const summary of await app.$("details:not([open]) > summary").elementHandles()) await summary.click();
}

async function answer(app) {
  if (!(await app.input("answer").count())) return app.$(".panel button").first().click();
  await app.input("answer").fill("1");
  await app.action("check").click();
}

/** Runs in the page. Gives the lesson's new place, or nothing at its end. */
async function stepForward() {
  const next = document.querySelector("[data-action=forward]:not([aria-disabled])");
  if (!next) return undefined;
  next.click();
  await new Promise((resolve) => setTimeout(resolve));
  const [step, , part] = document.querySelector(".progress").textContent.match(/\d+/g);
  return `step ${step}, part ${part}`;
}

/**
 * `visit(link)` moves to a link and looks at it, and `look(state)` looks at the screen as it stands.
 * `shows` names what the tour must meet of the things that stay left to right.
 */
export const TOURS = {
  "the board and the shell": {
    shows: ["squares", "key ring", "flip ring", "side rails", "top rails", "column heads", "digits", "binary", "field"],
    async walk(tour) {
      const { app, visit, look } = tour;
      for (const view of ["reveal=none", "reveal=groups", "reveal=checksum", "group=8", "method=xor&xored=3", "labels=binary", "labels=chess", "reveal=all"]) {
        await visit(`${BOARD}&${view}`);
      }
      await app.$("button.flip").click();
      await look("the flip made");
      await app.square(10).click();
      await expect(app.$("[aria-live]")).not.toBeEmpty();
      await look("a coin turned");
      await paste(tour, "coins", { refused: ["qqq", "HTH", "⬛⬜⬜⬛"], accepted: "HTTH" });
      await share(tour);
      await app.$("header [aria-expanded]:visible").click();
      await look("menu");
      await app.page.keyboard.press("Escape");
      await visit("show=board&reveal=qqq");
      await expect(app.alert).toBeVisible();
    },
  },

  Nim: {
    shows: ["tokens", "column heads", "piles", "field"],
    async walk(tour) {
      const views = ["reveal=none", "reveal=bundles", "reveal=sum", "reveal=all&moves=C2", "panel=why", "piles=1,2,3&panel=why", "piles=1,1,4&rule=last-loses&reveal=all&panel=why"];
      const games = ["moves=C2,A1,B5&panel=review", "piles=2&moves=A2", "piles=3,50,7,9,11,200&reveal=all", "opponent=perfect"];
      for (const view of [...views, ...games]) await tour.visit(`show=nim&${view}`);
      await tour.app.input("take-count").fill("99");
      await tour.app.action("take").click();
      await expect(tour.app.alert).toBeVisible();
      await tour.look("a refused move");
      await paste(tour, "piles", { refused: ["1.5 2"], accepted: "2 4 7" });
    },
  },

  "the trick, small boards and the code": {
    shows: ["squares", "cube", "coins"],
    async walk({ app, visit, look }) {
      await visit(`${PEOPLE}&stage=warden&start=${COINS}&key=9`);
      for (const stage of ["cover for the flipper", "flipper", "cover for the guesser", "guesser", "debrief"]) {
        await app.action("next").click();
        await look(stage);
        if (!["flipper", "guesser"].includes(stage)) continue;
        await app.action("next").click();
        await expect(app.alert).toBeVisible();
        await look(`${stage}, refused`);
        await app.square(5).click();
        await look(`${stage}, chosen`);
      }
      await expect(app.page).toHaveURL(/stage=debrief/);
      await visit(`show=trick&coins=${COINS}`);
      for (const view of ["squares=2&reveal=all", "squares=3&meanings=0212x120&reveal=all", "squares=4", "squares=4&view=table", "squares=3&rule=may-pass&view=table", "view=counting&n=6", "view=counting&n=64"]) {
        await visit(`show=small&${view}`);
      }
      for (const view of ["coins=HTHTHHH", "coins=HTTHTTTT&sent=TTTTTTTT", `coins=${COINS}&reveal=none`, "message=HTHHTTHTHTH"]) await visit(`show=code&${view}`);
      await app.square(6).click();
      await look("an error");
    },
  },

  "the lesson": {
    shows: ["squares", "tokens", "column heads"],
    async walk({ app, visit, look }) {
      await visit("show=lesson&notes=yes");
      for (const drawer of await app.$("main [aria-expanded]").all()) {
        await drawer.click();
        await look("a drawer");
        await drawer.click();
      }
      for (let place; (place = await app.page.evaluate(stepForward)); ) await look(place);
      await expect(app.page).toHaveURL(/step=23/);
      for (const screen of ["teachers", "plan"]) await visit(`show=${screen}`);
    },
  },

  "practice and paper": {
    shows: ["squares", "tokens", "paper board", "address"],
    async walk({ app, visit, look }) {
      for (const topic of TOPICS) {
        await visit(`show=practice&seed=5&level=2&topic=${topic}&hints=3`);
        await visit(`show=practice&seed=6&level=3&topic=${topic}`);
        await answer(app);
        await expect(app.$(".feedback")).toBeVisible();
        await look("answered");
      }
      await visit("show=practice&seed=1&topic=flip&answer=1");
      await expect(app.$(".feedback:not(.right)")).toBeVisible();
      for (const link of ["worksheet&seed=1", "worksheet&seed=2&level=3&variants=2&print=keys", "kit"]) await visit(`show=${link}`);
    },
  },

  "homework and marking": {
    shows: ["code", "field"],
    async walk({ app, visit, look }) {
      const set = "seed=77&topics=xor,flip&questions=2";
      await visit(`show=homework&${set}`);
      await visit(`show=assignment&${set}`);
      await unfold(app);
      await app.action("start").click();
      await expect(app.alert).toBeVisible();
      await look("no name");
      await app.input("name").fill("qqq");
      await app.action("start").click();
      for (const question of [1, 2]) {
        await unfold(app);
        await look(`question ${question}`);
        await answer(app);
        await look(`answer ${question}`);
        await app.action("next").click();
      }
      const code = await app.$(".result-code").textContent();
      await look("the code");
      await app.$(".name + button").click();
      await expect(app.action("resume")).toBeVisible();
      await look("carry on");
      await visit(`show=marking&${set}`);
      await app.input("codes").fill([code, code, code.slice(0, -3), ...CODES.map((one) => one.code)].join("\n\n"));
      await app.action("mark").click();
      await expect(app.$(".scores").first()).toBeVisible();
      await unfold(app);
      await look("marks");
      await visit(`show=homework&${set}`);
    },
  },
};
