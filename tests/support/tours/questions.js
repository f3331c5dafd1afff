import { makeWithCards } from "../answering.js";
import { expect, sample } from "../fixtures.js";
import { unfold } from "./steps.js";

const TOPICS = ["parity", "xor", "checksum", "flip", "nim-sum", "verdict", "move", "turned", "binary", "parity-bit", "block", "vote", "check-digit", "sum"];
const CODES = sample("result-codes.json");

async function answer(app) {
  if (await app.$("[data-card]").count()) return makeWithCards(app, 1);
  if (!(await app.input("answer").count())) return app.$(".panel button").first().click();
  const threes = await app.$(".threes > div").count();
  await app.input("answer").fill("1".repeat(threes || 1));
  if (await app.input("answer-bit").count()) await app.input("answer-bit").fill("1");
  await app.action("check").click();
}

export default {
  "practice and paper": {
    shows: ["squares", "tokens", "paper board"],
    async walk({ app, visit, look }) {
      for (const topic of TOPICS) {
        await visit(`show=practice&seed=5&level=2&topic=${topic}&hints=3`);
        await visit(`show=practice&seed=6&level=3&topic=${topic}`);
        await answer(app);
        await expect(app.$(".feedback")).toBeVisible();
        await look("answered");
      }
      await visit("show=practice&seed=1&topic=flip&answer=1");
      await expect(app.$('[data-feedback="wrong"]')).toBeVisible();
      await visit("show=practice&seed=1&topic=checksum&level=3&hints=1");
      await app.action("topics").click();
      await look("topic and level");
      await visit("show=practice&seed=1&round=solved,shown,skipped,solved,solved");
      for (const link of ["worksheet&seed=1", "worksheet&seed=1&topics=binary,flip&level=0", "worksheet&seed=1&topics=turned,parity-bit,block,vote&faces=bits", "worksheet&seed=1&topics=check-digit,sum", "worksheet&seed=1&questions=2&view=sheet&text=large", "worksheet&seed=2&level=3&variants=2&print=keys", "kit"]) await visit(`show=${link}`);
    },
  },

  "homework and marking": {
    shows: ["code", "field"],
    async walk({ app, visit, look }) {
      const set = "seed=77&topics=xor,flip&questions=2";
      await visit("show=homework&up-to=four&seed=77");
      await visit("show=assignment&up-to=two&seed=77");
      await app.input("name").fill("qqq");
      await app.action("start").click();
      for (const task of [1, 2, 3, 4, 5]) {
        if (task < 3) await look(`task ${task} of the path`);
        await app.action("skip").click();
      }
      await look("the path handed in");
      await visit(`show=homework&${set}`);
      await visit(`show=assignment&${set}`);
      await unfold(app);
      await app.action("start").click();
      await expect(app.alert).toBeVisible();
      await look("no name");
      await app.input("name").fill("qqq");
      await app.action("start").click();
      for (const question of [1, 2]) {
        await app.$(".tools .opener").click();
        await look(`question ${question}`);
        await app.page.keyboard.press("Escape");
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
      await app.input("class-list").fill("qqqq\nzzz");
      await unfold(app);
      await look("marks");
      await app.action("hide-names").click();
      await look("marks with no names");
      await visit(`show=homework&${set}`);
    },
  },
};
