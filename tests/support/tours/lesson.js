import { expect } from "../fixtures.js";

/** Runs in the page. Gives the lesson's new place, or nothing at its end. */
async function stepForward() {
  const next = document.querySelector("[data-action=forward]:not([aria-disabled])");
  if (!next) return undefined;
  next.click();
  await new Promise((resolve) => setTimeout(resolve));
  const [step, , part] = document.querySelector(".progress").textContent.match(/\d+/g);
  return `step ${step}, part ${part}`;
}

export default {
  "the lesson": {
    shows: ["squares", "tokens", "column heads"],
    async walk({ app, visit, look }) {
      await visit("show=lesson&step=6&notes=yes&choices=yes");
      await app.showHeader();
      await look("the tools");
      await app.$(".lesson-tools button").first().click();
      await look("the outline");
      await visit("show=lesson");
      for (let place; (place = await app.page.evaluate(stepForward)); ) await look(place);
      await expect(app.page).toHaveURL(/step=end/);
      for (const answer of ["22&beat=1", "23&beat=2", "11&choices=marked", "18&beat=2&choices=marked", "6&answer=1", "11&answer=19", "11&answer=41", "11&set-up=yes", "18&beat=2&answer=C7"]) await visit(`show=lesson&step=${answer}`);
      for (const screen of ["teachers", "plan"]) await visit(`show=${screen}`);
    },
  },
};
