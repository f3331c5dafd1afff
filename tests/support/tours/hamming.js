import { COINS } from "./steps.js";

export default {
  "repairing a message": {
    shows: ["squares", "binary"],
    async walk({ app, visit, look }) {
      for (const view of ["coins=HTHTHHH", "coins=HTTHTTTT&sent=TTTTTTTT", `coins=${COINS}&reveal=none`, "message=HTHHTTHTHTH"]) await visit(`show=code&${view}`);
      await app.square(6).click();
      await look("an error");
      for (const guess of [2, 7, 6]) await visit(`show=code&coins=HTHTHHH&noise=yes&reveal=none&guess=${guess}`);
      await app.$(".tools .popover-menu > [aria-expanded]").click();
      await look("the menu");
      for (const view of ["coins=101100111011101&order=falling", "coins=000100001000", "coins=00010000000&reveal=none&group=4", "message=1001101"]) await visit(`show=code&${view}`);
      await app.action("edit").click();
      await look("the field");
    },
  },
};
