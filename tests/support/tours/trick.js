import { expect } from "../fixtures.js";
import { COINS } from "./steps.js";

const PEOPLE = "show=trick&flipper=person&guesser=person";

export default {
  "the trick": {
    shows: ["squares"],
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
    },
  },
};
