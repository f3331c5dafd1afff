// Code that leaks into the wrong part gives no other sign.
import { expect, test } from "../support/fixtures.js";
import { BUDGETS, filesNeededBy, kilobytesOf } from "../support/size.js";

for (const { name, most, links } of BUDGETS) {
  test(`${name} needs at most ${most} kB`, async ({ browser, site }) => {
    for (const link of links) expect(kilobytesOf(await filesNeededBy(browser, site, link)), link).toBeLessThanOrEqual(most);
  });
}
