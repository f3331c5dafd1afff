// What several tours do.
import { expect } from "../fixtures.js";

export const COINS = "HTTHTHHTTTHHHTHTHHTTTHTHTTHTHHHTTHTHTTHHHTTTHHTHHTHTTHTTTHHHTHTT";

export async function paste({ app, look }, field, texts) {
  await app.action("edit").click();
  await look("paste box");
  for (const text of texts.refused) {
    await app.input(field).fill(text);
    await app.action("apply").click();
    await expect(app.alert.last()).toBeVisible();
    await look(`refused ${text}`);
  }
  await app.input(field).fill(texts.accepted);
  await app.action("apply").click();
  await expect(app.input(field)).toBeHidden();
  await look("accepted");
}

export async function unfold(app) {
  for (const summary of await app.$("details:not([open]) > summary").elementHandles()) await summary.click();
}
