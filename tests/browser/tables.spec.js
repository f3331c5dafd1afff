import { expect, sample, test } from "../support/fixtures.js";

for (const { typed, error_is_called: place, parity_column: side } of sample("inputs.json").blocks.filter((block) => block.error_is_called)) {
  test(`a pasted block's error is called ${place}, whatever the view`, async ({ app }) => {
    await app.open("show=block&reveal=all");
    await app.type("rows", typed);
    await expect(app.headline).toHaveText(place);
    await expect(app.$('[data-cell="0,0"][data-check]')).toHaveCount(side === "first" ? 1 : 0);
    for (const view of ["Set up", "Cards", "Bytes", "Find"]) await app.press(view);
    await app.reload();
    await expect(app.headline).toHaveText(place);
    await app.expectToFit();
  });
}

test("an open marking card stays with its pupil when more codes are added", async ({ app }) => {
  const [otherSet, first, second] = sample("result-codes.json");
  await app.open("show=marking");
  await app.input("codes").fill(`${otherSet.code}\n${first.code}`);
  await app.press("Mark");
  await app.$(".scores").last().locator(".each-answer button").first().click();
  await expect(app.$(".pupils-work h3")).toContainText(first.name);
  await app.input("file").setInputFiles({ name: "more.csv", mimeType: "text/csv", buffer: Buffer.from(second.code) });
  await expect(app.$(".scores").first()).toContainText(second.name);
  await expect(app.$(".pupils-work h3")).toContainText(first.name);
});
