export default {
  "a teacher's own set": {
    shows: [],
    async walk({ app, visit, look }) {
      await visit("show=set");
      await visit(`show=set&add=${encodeURIComponent("show show=board&coins=HTTH&key=1")}`);
      await app.action("add-question").first().click();
      await look("a question added");
      await app.$(".own-set a.primary").click();
      await app.action("forward").click();
      await look("presented");
      await visit("show=lesson&step=11&pair=1&presenter=yes");
      await visit("show=assignment&ticket=move..0.3.5.7");
      await app.input("name").fill("qqq");
      await app.action("start").click();
      await app.input("answer").fill("1");
      await app.action("check").click();
      await look("held up");
    },
  },
};
