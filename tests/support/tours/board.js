import { expect } from "../fixtures.js";
import { COINS, paste } from "./steps.js";

const BOARD = `show=board&coins=${COINS}&key=41`;

async function share({ app, look }) {
  await app.action("share").click();
  await expect(app.page.getByRole("dialog").getByRole("status")).not.toBeEmpty();
  await look("Share");
  await app.page.keyboard.press("Escape");
}

export default {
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
      await app.action("menu").click();
      await look("menu");
      await app.page.keyboard.press("Escape");
      await visit("show=board&reveal=qqq");
      await expect(app.alert).toBeVisible();
    },
  },
};
