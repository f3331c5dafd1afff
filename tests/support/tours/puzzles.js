import { paste } from "./steps.js";

const visitAll = async (visit, screen, views) => {
  for (const view of views) await visit(`show=${screen}&${view}`);
};

export default {
  "the ladder of codes": {
    shows: [],
    async walk(tour) {
      const { visit } = tour;
      await visit("show=puzzles");
      await visitAll(visit, "parity", ["bits=1000011&answer=0", "bits=1000011&answer=1", "bits=1000011&errors=01001000&reveal=all"]);
      await paste(tour, "bits", { refused: ["", "qqq"], accepted: "101" });
      await visitAll(visit, "vote", ["bits=110000101&answer=11", "bits=110000101&sent=001&reveal=all"]);
      await visitAll(visit, "block", [
        "stage=lay",
        "stage=turn&rows=101,011,111&sent=101,011,110&checked=yes",
        "stage=add&rows=100,010,000&checked=yes",
        "rows=101,011,111&answer=0,1",
        "rows=1011,0110,1110&parity=odd&view=bytes&reveal=all",
        "stage=fool&rows=110,110,000&sent=000,000,000",
      ]);
      await paste(tour, "rows", { refused: ["101"], accepted: "10\n10" });
      await visitAll(visit, "parity", ["bits=1011001&parity-at=first&given=yes"]);
      await visitAll(visit, "send", ["text=123", "text=123&noise=0&reveal=all", "what=picture&reveal=all", "what=picture&plot=yes&reveal=all", "what=picture&resend=no&reveal=all", "what=picture&resend=no&plot=yes&reveal=all"]);
    },
  },
  "bottles and hats": {
    shows: [],
    async walk({ visit }) {
      await visitAll(visit, "bottles", ["checked=yes", "reveal=all", "bottles=16&poisoned=9", "bottles=8&poisoned=3&answer=6", "bottles=1000&poisoned=613&reveal=all"]);
      await visitAll(visit, "hats", ["hats=101101&guesses=001110", "hats=101101&guesses=001110&answer=1", "hats=101101&you=0", "hats=101101&you=2&hint=yes", "hats=101101&you=2&answer=0", "hats=1011010011&slip=0&reveal=all"]);
    },
  },
};
