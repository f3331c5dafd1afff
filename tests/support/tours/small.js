export default {
  "small boards": {
    shows: ["cube", "coins"],
    async walk({ app, look, visit }) {
      for (const view of ["squares=2&reveal=all", "meanings=0011", "squares=3&meanings=0212x120&reveal=all", "squares=4", "squares=4&view=table", "squares=3&rule=may-pass&view=table", "view=counting&n=6", "view=counting&n=64"]) {
        await visit(`show=small&${view}`);
      }
      await visit("show=small&meanings=0110");
      await app.$(".tools .opener").click();
      await look("known strategies");
    },
  },
};
