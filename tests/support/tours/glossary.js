export default {
  "the glossary and the menu of languages": {
    shows: ["paper board", "binary"],
    async walk({ app, visit, look }) {
      await visit("show=glossary");
      await app.action("language").click();
      await look("menu of languages");
    },
  },
};
