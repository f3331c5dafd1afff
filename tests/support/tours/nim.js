import { expect } from "../fixtures.js";
import { paste } from "./steps.js";

export default {
  Nim: {
    shows: ["tokens", "column heads", "piles", "field"],
    async walk(tour) {
      const views = ["reveal=none", "reveal=bundles", "reveal=sum", "reveal=all&moves=C2", "panel=why", "piles=1,2,3&panel=why", "piles=1,1,4&rule=last-loses&reveal=all&panel=why"];
      const games = ["moves=C2,A1,B5&panel=review", "piles=2&moves=A2", "piles=1,1&moves=A1,B1&opponent=perfect", "piles=3,50,7,9,11,200&reveal=all", "opponent=perfect"];
      for (const view of [...views, ...games]) await tour.visit(`show=nim&${view}`);
      await tour.app.input("take-count").fill("2");
      await tour.look("a picked move");
      await tour.app.input("take-count").fill("99");
      await tour.app.action("take").click();
      await expect(tour.app.alert).toBeVisible();
      await tour.look("a refused move");
      await paste(tour, "piles", { refused: ["1.5 2"], accepted: "2 4 7" });
    },
  },
};
