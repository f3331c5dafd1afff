import { COINS } from "./steps.js";

const SIXTEEN = COINS.slice(0, 16);

export default {
  "the path": {
    shows: ["squares", "tokens", "column heads", "digits"],
    async walk({ app, visit, look }) {
      const tasks = [
        "two",
        "two&task=3&coins=HT&key=1&answer=0",
        "four&coins=HTHH&cells=1",
        "four&task=3&coins=HTHH&key=3&cells=11&hint=yes",
        "cards&number=11&answer=13",
        "eight&task=3&coins=HTTHTHHT&key=5&cells=000",
        `sixteen&task=3&coins=${SIXTEEN}&key=9&cells=10`,
        `chessboard&task=2&coins=${COINS}&key=41&answer=41`,
        "two-piles&piles=3,5&moves=A3",
        "three-piles&piles=3,5,7",
        "three-piles&task=3&piles=3,5,7&hint=yes",
        "three-piles&task=4&piles=0,0,7&moves=C7",
      ];
      for (const work of ["", "&meanings=0110&tested=yes", "&reveal=all"]) await visit(`show=path&view=invent${work}`);
      for (const task of tasks) await visit(`show=path&stop=${task}`);
      await app.action("next").click();
      await look("the ending");
      await visit("show=path&view=map");
    },
  },
};
