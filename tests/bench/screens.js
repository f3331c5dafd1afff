// Every playable screen, with the thing to click on it. `target` gives the selector for each click in turn.
const coins = (squares) => Array.from({ length: squares }, (_, square) => ((square * square * 7 + square) % 11 < 5 ? "H" : "T")).join("");

/** The stride is a prime, so no cell is clicked twice running. */
const among = (selector, count) => (click) => `${selector} >> nth=${(21 + click * 367) % count}`;
const squares = (count) => among("[data-square]", count);
const cells = (count) => among("[data-cell]", count);

const board = (count) => ({ link: `show=board&coins=${coins(count)}&key=42&reveal=all`, target: squares(count) });
const BOARD = board(64);
const BLOCK = "10111,01111,11000,10010,10010";
const FLIP = `flip.${coins(64).replaceAll("H", 1).replaceAll("T", 0)}.42`;

async function signIn(page) {
  await page.locator('[data-input="name"]').fill("A pupil");
  await page.locator('[data-action="start"]').click();
}

const SCREENS = {
  Nim: { link: "show=nim&piles=9,12,15&reveal=all", target: (click) => `[data-pile="${click % 3}"] [data-take="${1 + (click % 7)}"]` },
  "The trick": { link: `show=trick&stage=warden&start=${coins(64)}&key=42`, target: squares(64) },
  "Small boards": { link: "show=small&squares=3", target: among(".meaning", 8) },
  "The parity bit": { link: "show=parity&bits=1000011&reveal=all", target: among(".sent [data-cell]", 7) },
  "The card trick": { link: `show=block&stage=fool&rows=${BLOCK}&sent=${BLOCK}`, target: cells(25) },
  Voting: { link: "show=vote&bits=111000111000&reveal=all", target: among(".wires > div", 12) },
  "The Hamming code": { link: "show=code&message=HTHHTTHTHTH", target: squares(16) },
  Sending: { link: "show=send&what=picture", target: cells(64) },
  "Check digits": { link: "show=digits", target: among(".till-value", 13) },
  Bottles: { link: "show=bottles", target: cells(24) },
  // Its buttons answer, and then start a new line.
  Hats: { link: "show=hats&hats=101101", target: () => ".way-on button >> nth=0" },
  "The pattern": { link: "show=pattern&count=2", target: cells(64) },
  Turtles: { link: "show=turtles&coins=HTTHTHTHHTHH&reveal=all", target: among('[data-turtle][data-face="H"]', 2) },
  "The losing rows": { link: "show=losing-rows", target: among("[data-turtle]", 7) },
  "The path": { link: `show=path&stop=chessboard&task=2&coins=${coins(64)}&key=42`, target: squares(64) },
  Practice: { link: "show=practice&seed=5&level=2&topic=flip", target: squares(16) },
  "A lone question": { link: `show=question&ask=${FLIP}`, target: squares(64) },
  Homework: { link: `show=assignment&ticket=${FLIP}`, prepare: signIn, target: squares(64) },
  "A lesson": { link: "show=lesson&step=9&set-up=yes", target: squares(8) },
};

/** The baseline has only a board, so every other screen is set against its 64 squares. */
export const CASES = [
  { name: "1,024 squares", ours: board(1024), theirs: board(1024) },
  { name: "64 squares", ours: BOARD, theirs: BOARD },
  ...Object.entries(SCREENS).map(([name, ours]) => ({ name, ours, theirs: BOARD })),
];
