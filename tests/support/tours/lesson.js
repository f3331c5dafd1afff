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
      await visit("show=lesson&notes=yes");
      for (const drawer of await app.$("main [aria-expanded]").all()) {
        await drawer.click();
        await look("a drawer");
        await drawer.click();
      }
      for (let place; (place = await app.page.evaluate(stepForward)); ) await look(place);
      await expect(app.page).toHaveURL(/step=23/);
      for (const answer of ["6&answer=1", "11&answer=19", "11&answer=41", "11&set-up=yes", "18&beat=2&answer=C7"]) await visit(`show=lesson&step=${answer}`);
      for (const screen of ["teachers", "plan"]) await visit(`show=${screen}`);
    },
  },
};
