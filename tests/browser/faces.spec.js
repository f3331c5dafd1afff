import { expect, test } from "../support/fixtures.js";
import { TOURS } from "../support/tours/index.js";

/** Runs in the page. Gives each text and spoken name that is about heads, tails or dark cards. */
function aboutCoins() {
  const main = document.querySelector("main").cloneNode(true);
  // An announcement follows after a pause, and the kit is for real coins and cards.
  for (const part of main.querySelectorAll(location.href.includes("show=kit") ? "*" : ".unseen [role=status]")) part.remove();
  const texts = [...main.querySelectorAll("*")].flatMap((element) => [
    element.getAttribute("aria-label"),
    ...[...element.childNodes].map((node) => node.nodeValue),
  ]);
  const cards = [...main.querySelectorAll(".playing-cards [data-bit]")].map((card) => card.getAttribute("aria-label"));
  return [
    ...texts.filter((text) => /\b([Hh]eads?|[Tt]ails?|dark cards?)\b|(^|[ (])[HT]+($|[ ).,])/.test(text ?? "")),
    ...cards.filter((name) => /dark|light/.test(name)),
  ];
}

for (const [name, { walk }] of Object.entries(TOURS)) {
  test(`${name}: with 1 and 0, nothing speaks of heads or tails`, async ({ app, page }) => {
    await app.open("faces=bits&lang=en");
    const look = () => expect.poll(() => page.evaluate(aboutCoins)).toEqual([]);
    const visit = async (link) => {
      const open = (faces) => app.follow(`${link.replace("&faces=bits", "")}&faces=${faces}&lang=en`);
      // Arriving with coins and then switching finds any part that is not drawn again.
      await open("coins");
      await expect(app.action("faces").filter({ hasText: "Coins" })).toHaveCount(0);
      if (await app.action("faces").count()) await app.action("faces").dispatchEvent("click");
      else await open("bits");
      await expect(app.$(".app")).toHaveAttribute("data-faces", "bits");
      await look();
    };
    await walk({ app, visit, look });
  });
}

test("switching to 1 and 0 changes the words, and keeps the position and what was typed", async ({ app }) => {
  await app.open("show=board&coins=HTTH&key=1&reveal=all");
  await app.action("edit").click();
  await app.fromMenu("faces");
  await expect(app.input("coins")).toHaveValue(/^1 0\s+0 1\s*$/);
  await app.input("coins").fill("H H\nT");
  for (const [button, square] of [["All heads", /^Square 0, heads/], ["All ones", /^Square 0, shows 1/]]) {
    await app.fromMenu("faces");
    await expect(app.$("main").getByRole("button", { name: button })).toBeVisible();
    await expect(app.$('[data-square="0"]')).toHaveAccessibleName(square);
    await expect(app.input("coins")).toHaveValue("H H\nT");
  }
});

test("a language's own letters can still be typed while coins show 1 and 0", async ({ app }) => {
  await app.open("show=board&coins=HTTH&faces=bits&lang=es");
  await app.action("edit").click();
  await app.input("coins").fill("X C X X");
  await app.action("apply").click();
  await expect(app.$('[data-face="H"]')).toHaveAccessibleName(/^Casilla 1, muestra 1/);
});
