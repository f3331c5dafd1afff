export default {
  "check digits and sums": {
    shows: [],
    async walk({ app, visit, look }) {
      for (const view of ["978030640615", "978030640615&reveal=sum", "9780306406158", "0306406152&changed=1306406152", "200,100,7", "200,100,7&swapped=0&reveal=all", "9780306406157"]) {
        await visit(`show=digits&digits=${view}`);
      }
      for (const place of [0, 9]) {
        await app.action("swap").nth(place).click();
        await look(`swap ${place}`);
      }
      for (const text of ["978 #", "1, 2, 3", "12345"]) {
        await app.input("digits").fill(text);
        await look(`refused ${text}`);
      }
    },
  },
};
