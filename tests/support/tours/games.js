import { paste } from "./steps.js";

export default {
  "limited takes and the chart": {
    shows: [],
    async walk({ app, visit, look }) {
      for (const view of ["piles=6&take=2,5&moves=A5", "piles=20&take=1-3&rule=last-loses&reveal=all&panel=why", "piles=6,9,40&take=1,3,4&reveal=all&panel=why", "piles=9&take=1,3,4&panel=chart&built=5&value=1"]) {
        await visit(`show=nim&${view}`);
      }
      await app.action("edit").click();
      await look("setting up");
      for (const view of ["strip=lwww&claim=3", "count=2&grids=lxl&checked=yes", "count=3&reveal=all"]) await visit(`show=pattern&${view}`);
    },
  },
  turtles: {
    shows: [],
    async walk(tour) {
      for (const view of ["coins=HH&moves=1-2", "moves=7,3&review=yes", `game=mock&coins=${"HTTT".repeat(8)}&reveal=all`, "moves=3-7"]) await tour.visit(`show=turtles&${view}`);
      await paste(tour, "coins", { refused: ["qqq"], accepted: "101" });
      for (const view of ["coins=HTTTTTT&checked=yes", "game=mock&reveal=all"]) await tour.visit(`show=losing-rows&${view}`);
    },
  },
};
