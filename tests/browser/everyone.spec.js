import { COLOUR_RULES, PHONE, expect, test } from "../support/fixtures.js";
import { SCREENS } from "../support/screens.js";

const CONTROLS = ":is(button, a[href], select, input, textarea, summary, [tabindex='0']):not([tabindex='-1'], [inert] *)";

for (const link of SCREENS) {
  test(`${link}: light, dark, Tab, forced colours, 200% zoom and a phone`, async ({ app, page }) => {
    await app.open(link);
    await app.expectAccessible();
    await page.emulateMedia({ colorScheme: "dark" });
    await app.expectAccessible({ only: COLOUR_RULES });
    await page.emulateMedia({ colorScheme: "light" });
    await expectTabToReachEveryControl(app);
    await page.emulateMedia({ forcedColors: "active" });
    for (const size of [{ width: 683, height: 384 }, { width: 960, height: 540 }, { width: 320, height: 568 }, PHONE]) {
      await page.setViewportSize(size);
      await app.expectNoScrolling({ sidewaysOnly: true });
    }
    await page.emulateMedia({ forcedColors: "none" });
    await page.evaluate(() => {
      document.activeElement.blur();
      scrollTo(0, 0);
    });
    await app.expectAccessible();
  });

  test(`${link}: seeded random use, under a translator, never panics`, async ({ app, page }) => {
    await page.addInitScript(() => {
      window.print = () => {};
      // As if pop-ups were blocked. Each presenter window would load the app again.
      window.open = () => null;
      Element.prototype.requestFullscreen = () => {};
      let seed = 0;
      crypto.getRandomValues = (bytes) => bytes.fill(++seed);
    });
    await app.open(link);
    for (let round = 1; round <= 6; round++) {
      await app.translate();
      await page.evaluate(useAtRandom, round);
      await expect(app.$(".app"), `after round ${round}`).toBeVisible();
      expect(app.errors, `after round ${round}`).toEqual([]);
    }
    // The path as homework writes its link as all homework does.
    await expect(page).toHaveURL(new RegExp(link.split("&")[0].replace("path-homework", "assignment&up-to")));
  });
}

async function expectTabToReachEveryControl(app) {
  const count = await app.$(`${CONTROLS}:visible`).count();
  // A screen may put the focus on its heading.
  await app.$(`${CONTROLS}:visible`).first().focus();
  for (let stop = 1; stop < count; stop++) {
    await app.page.keyboard.press("Tab");
    await expect.poll(() => app.page.evaluate(focusShown)).toEqual({ isInView: true, outline: "solid" });
  }
  await expect(app.$(`${CONTROLS}:visible`).last()).toBeFocused();
}

/** Runs in the page. An observer knows what scrolling boxes hide, too. */
const focusShown = () =>
  new Promise((resolve) => {
    const observer = new IntersectionObserver(([{ target, intersectionRatio }]) => {
      observer.disconnect();
      resolve({ isInView: target !== document.body && intersectionRatio > 0, outline: getComputedStyle(target).outlineStyle });
    });
    observer.observe(document.activeElement);
  });

/** Runs in the page. Uses 50 controls, or stops when a crash has taken them away. */
async function useAtRandom(seed) {
  const below = (limit) => (seed = (seed * 48271 + 11) % 2147483647) % limit;
  const texts = ["", "1", "3", "-1", "99999", "3 5 7", "HTTH", "é*{x}", "PL1-00"];
  const kinds = ["main button:not([data-square])", "main button", "main :is(select, input:not([type=file]), textarea, [data-take])", "dialog button, [data-action=share]"];
  let done = 0;
  while (done < 50 && document.querySelector(".app")) {
    const controls = document.querySelectorAll(kinds[below(kinds.length)]);
    const control = controls[below(controls.length || 1)];
    if (!control) continue;
    if (control.matches("select")) control.selectedIndex = below(Math.min(control.length, 9));
    else if (control.matches("input, textarea")) control.value = texts[below(control.type === "number" ? 5 : texts.length)];
    else control.click();
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
    // Unlike a timer this does not idle, so the browser paints fewer of the steps.
    await scheduler.postTask(() => {});
    done++;
  }
}
