import { pathToFileURL } from "node:url";
import { expect, sample, test } from "../support/fixtures.js";

const file = (name, text, encoding = "utf8") => ({ name, mimeType: "text/plain", buffer: Buffer.from(text, encoding) });
const follow = (app, name) => app.$("main").getByRole("link", { name, exact: true }).click();
const setOf = (title, steps) => `Parity Lab set 1\ntitle ${title}\n${steps}end\n`;

test("marking reads every file, and names each one that it cannot use", async ({ app }) => {
  const saved = sample("saved.json");
  await app.open("show=marking");
  await app.input("file").setInputFiles([
    file("a.csv", `Zoë,${saved.assignment[0]}`, "latin1"),
    file("export.zip", "PK\u0003\u0004 and the rest"),
    file("empty.csv", "Name,Code"),
    file("b.csv", saved["assignment-v2"][0]),
  ]);
  await expect(app.$(".scores")).toHaveCount(2);
  await expect(app.alert).toContainText(/export\.zip.*unzip it first.*empty\.csv.*No result code/);
  await app.action("mark").click();
  await expect(app.alert).toHaveCount(0);
});

test("a set's file must be UTF-8, and its title cannot reverse our words", async ({ app }) => {
  await app.open("show=set");
  await app.input("file").setInputFiles(file("set.txt", setOf("Zoë", "ask vote.110\n"), "latin1"));
  await expect(app.alert).toContainText("must be UTF-8");
  await app.input("file").setInputFiles(file("set.txt", setOf("Year \u202e9", "ask vote.110\n")));
  await follow(app, "Set as homework");
  await follow(app, "Try it as a pupil");
  await expect(app.$(".lead")).toHaveText("Year 9: 1 question");
});

test("long homework has a file that opens only the homework", async ({ app, page }, info) => {
  await app.open("show=set");
  await app.input("file").setInputFiles(file("set.txt", setOf("Long", `ask flip.1001.1\nwords ${"Which? ".repeat(20)}\nnotes Private\n`.repeat(12))));
  await follow(app, "Set as homework");
  const [download] = await Promise.all([page.waitForEvent("download"), app.action("download-homework").click()]);
  const path = info.outputPath(download.suggestedFilename());
  await download.saveAs(path);
  await app.open(pathToFileURL(path).href);
  await app.input("name").fill("Al");
  await app.action("start").click();
  await expect(app.$("main")).toContainText("Question 1 of 12");
  await expect(app.$("header, [data-gradebook]")).toHaveCount(0);
});

test("a damaged set and a full device are both reported", async ({ app, page }) => {
  await app.open("show=board");
  await page.evaluate(() => {
    localStorage.setItem("parity-lab.set", "7 UGFyaXR5");
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        // Too much, so the next try is half the size.
      }
    }
    location.hash = "show=set&lesson=nim";
  });
  await expect(app.$(".damaged-set")).toContainText("cannot be opened");
  await app.press("New lesson");
  await app.reload();
  await expect(app.$(".shelf button")).toHaveCount(1);
  await app.expectAccessible();
  await app.$(".unsaved button").click();
  await follow(app, "Set as homework");
  await expect(app.$("main")).toContainText("This device is not keeping this homework.");
});
