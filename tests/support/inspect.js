// Each function runs in the page, and lists what is wrong with the screen as it stands.

/** Words in English letters that a user can see or hear. `typed` is what the user gave. */
export function englishLeft(typed) {
  const notation = [
    /<iframe .*<\/iframe>|https?:\/\/\S+|127\.0\.0\.1:\S+/g,
    /PL\d-[0-9A-Z-]+|[0-9A-Z]{3}(-[0-9A-Z]{3}){2}/g,
    /Parity Lab|en-XA|ar-XB/g,
    /(?<=[\d)]\W*)XOR(?=\W*\d)/g,
    /\b([HT]+|[A-P]|[a-h][1-8])\b/g,
  ];
  const texts = [document.title];
  // A language's own name, and the glossary's English, say what language they are in.
  for (const element of document.querySelectorAll(".app, .app *:not(span[lang], [data-input=print-in] *)")) {
    // A refused link is told its parameter's name and values, which are the same in every language.
    const own = (text) => (element.closest("main > [role=alert]") ? text.replace(/\b(reveal|none|groups|checksum|all)\b/g, "") : text);
    texts.push(...[...element.childNodes].filter((node) => node instanceof Text).map((node) => own(node.data)));
    for (const name of ["aria-label", "aria-description", "aria-valuetext", "aria-roledescription", "title", "alt", "placeholder", "label", "data-name"]) {
      texts.push(element.getAttribute(name) ?? "");
    }
    if (element.matches("input:not([type=checkbox]), textarea")) texts.push(element.value);
  }
  const words = (text) => [...notation, ...typed].reduce((rest, allowed) => rest.replaceAll(allowed, " "), text).match(/[a-z]+/gi);
  return texts.filter(words).map((text) => `"${words(text).join(" ")}" in "${text.slice(0, 60)}"`);
}

/** Text that is cut off, leaves its box or lies on other text, and anything that scrolls sideways. */
export function misfits() {
  const faults = [];
  const name = (element) => {
    const owner = element.closest("[class]:not([class=''])");
    return `${owner ? `.${[...owner.classList].join(".")} ` : ""}${element.localName}`;
  };
  const styles = new Map();
  const style = (element) => styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const isClippedAway = (element) => [element, element.parentElement].some((part) => style(part).clipPath === "inset(50%)");
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !isClippedAway(element) && !element.closest(".unseen, [aria-live], .skip, option, textarea");
  const scrolls = (element) => style(element).overflowY === "auto";
  const clips = (element) => /hidden|clip/.test(style(element).overflowX) || /strict|paint|content/.test(style(element).contain);
  const leavesSideways = (inner, outer) => inner.left < outer.left - 1.5 || inner.right > outer.right + 1.5;
  const leavesVertically = (inner, outer) => inner.top < outer.top - 1.5 || inner.bottom > outer.bottom + 1.5;

  const shown = [...document.querySelectorAll(".app *")].filter(isShown);
  // In English too, the marks, a phone's strip of piles and its table of eight columns or more scroll in a frame of their own.
  const isWide = (element) => element.closest(".scores, .one-pile .chart-space") || (innerWidth < 800 && element.closest(".parity")?.dataset.columns >= 8);
  for (const element of [document.documentElement, ...shown.filter((part) => scrolls(part) && !isWide(part))]) {
    if (element.scrollWidth > element.clientWidth + 1) faults.push(`${name(element)} scrolls sideways`);
  }

  // A piece is a control or a line of text. A font's own box is taller than its letters, so a line is trimmed.
  const pieces = [];
  const range = document.createRange();
  for (const element of shown) {
    // A clear file field lies over its label, so that a file can be dropped there.
    if (element.matches("[type=file]") && style(element).opacity === "0") continue;
    if (element.matches("button, select, input, .button")) pieces.push({ element, box: element.getBoundingClientRect().toJSON() });
    for (const node of element.childNodes) {
      if (!(node instanceof Text) || !node.data.trim() || element.closest("svg")) continue;
      range.selectNodeContents(node);
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        pieces.push({ element, isText: true, box: { left, right, top: top + height / 4, bottom: bottom - height / 4 } });
      }
    }
  }

  for (const piece of pieces) {
    const { element, box } = piece;
    // These float above the page, and are meant to cover it.
    piece.layer = element.closest("dialog, .popover, .tools .editor, .stepping, .doors, .marks, .lesson-tools, .app:has(.lesson) > header");
    if (!isWide(element) && leavesSideways(box, { left: 0, right: innerWidth })) faults.push(`${name(element)} leaves the window`);
    const holder = element.parentElement.closest("button, .button, th, td, .card, .cover, .sheet, .item, .marks > div, header:not([data-open])");
    const isScrolled = holder && (scrolls(holder) || element.closest(".review ol, .one-pile .chart-space"));
    if (holder && !isScrolled && (leavesSideways(box, holder.getBoundingClientRect()) || leavesVertically(box, holder.getBoundingClientRect()))) {
      faults.push(`${name(element)} leaves ${name(holder)}`);
    }
    for (let frame = element.parentElement; frame && box.top < box.bottom; frame = frame.parentElement) {
      if (scrolls(frame)) {
        const { top, bottom } = frame.getBoundingClientRect();
        Object.assign(box, { top: Math.max(box.top, top), bottom: Math.min(box.bottom, bottom) });
      } else if (clips(frame) && (leavesSideways(box, frame.getBoundingClientRect()) || leavesVertically(box, frame.getBoundingClientRect()))) {
        faults.push(`${name(element)} is cut off by ${name(frame)}`);
      }
      if (frame.matches("dialog") || style(frame).position === "fixed") break;
    }
  }

  const shared = (one, other, start, end) => Math.min(one.box[end], other.box[end]) - Math.max(one.box[start], other.box[start]);
  pieces.forEach((one, index) => {
    for (const other of pieces.slice(0, index)) {
      if (shared(one, other, "top", "bottom") <= 1.5 || shared(one, other, "left", "right") <= 1.5) continue;
      const isOwnLabel = !other.isText && other.element.contains(one.element);
      // The cube's buttons are round, so the corners of their boxes may meet.
      const areRound = one.element.closest(".cube") && !(one.isText && other.isText);
      if (one.layer === other.layer && one.element !== other.element && !isOwnLabel && !areRound) faults.push(`${name(one.element)} lies on ${name(other.element)}`);
    }
  });
  return faults;
}

/** Words that have been broken in the middle to fit. Chinese may break anywhere, and a soft hyphen allows it. */
export function brokenWords() {
  const [faults, range] = [[], document.createRange()];
  const walker = document.createTreeWalker(document.querySelector(".app"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.parentElement.checkVisibility() || node.parentElement.closest(".unseen, [aria-live], textarea, [translate=no], .own-words")) continue;
    range.selectNodeContents(node);
    if (range.getClientRects().length < 2) continue;
    for (const { 0: word, index } of node.data.matchAll(/[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Arabic}]{2,}/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const lines = new Set([...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => Math.round(top)));
      if (lines.size > 1 && node.data[index - 1] !== "\u00ad") faults.push(`"${word}" is broken`);
    }
  }
  return faults;
}

/** Whatever must run from left to right in every language, and does not. `seen` names the kinds on the screen. */
export function mirrored() {
  const [faults, seen] = [[], new Set()];
  const all = (selector, within = document) => [...within.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const check = (kind, isRight, detail = "") => {
    seen.add(kind);
    if (!isRight) faults.push(`${kind} ${detail}`.trim());
  };
  const follows = (before, after) => after.top >= before.top + before.height / 2 || after.left > before.left;
  const inOrder = (kind, boxes, detail) => boxes.length > 1 && check(kind, boxes.slice(1).every((next, index) => follows(boxes[index], next)), detail);

  for (const board of all("[role=grid]:has([data-square])")) inOrder("squares", all("[data-square]", board).map(box));
  for (const mark of ["key", "flip"]) {
    const [[square], [ring]] = [all(`[data-square][data-${mark}]`), all(`.marks .${mark}`)];
    if (square && ring) check(`${mark} ring`, Math.hypot(box(ring).left - box(square).left, box(ring).top - box(square).top) < 3);
  }
  for (const rails of all(".rails.left")) check("side rails", box(rails).right <= box(rails.parentElement.querySelector(".board")).left + 1);
  for (const rail of all(".rails.top .rail > :first-child")) inOrder("top rails", all("i", rail).map(box));
  for (const table of all(".parity")) {
    inOrder("column heads", all("[data-group]", table).sort((one, other) => other.dataset.group - one.dataset.group).map(box));
    for (const row of all("tbody tr", table)) inOrder("digits", all("td", row).map(box));
  }
  for (const pile of all("[data-pile]")) inOrder("tokens", all(".pile-name, [data-take]", pile).map(box));
  const corners = all("[data-corner='0'], [data-corner='1']");
  inOrder("cube", corners.map(box));
  for (const board of all(".paper-board")) check("paper board", getComputedStyle(board).direction === "ltr");

  // Runs of notation, letter by letter, wherever they stand in a sentence.
  const runs = {
    coins: /\b[HT]{2,}( [HT]+)*\b|[CXГР正反ĥţ]{2,}|(\u200c\u200e\p{L}){2,}/gu,
    binary: /\b[01]{3,}( [01]{3,})*\b/g,
    code: /PL\d-[0-9A-Z-]+/g,
    sum: /\d+\p{Format}?(\s(\+|=|XOR|×|÷|−)\s\p{Format}?\d+\p{Format}?)+/gu,
    address: /https?:\S+/g,
    piles: /\d+(( · |-)\d+){2,}/g,
  };
  const walker = document.createTreeWalker(document.querySelector(".app"), NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.parentElement.checkVisibility() || node.parentElement.closest(".unseen, textarea")) continue;
    const letter = (place) => {
      range.setStart(node, place);
      range.setEnd(node, place + 1);
      return range.getBoundingClientRect();
    };
    for (const [kind, pattern] of Object.entries(runs)) {
      for (const { 0: run, index } of node.data.matchAll(pattern)) {
        const letters = [...run].flatMap((symbol, place) => (/\s|\p{Format}/u.test(symbol) ? [] : [letter(index + place)]));
        inOrder(kind, letters, `"${run}" in "${node.data.slice(0, 60)}"`);
      }
    }
  }
  for (const field of all("[data-input=coins], [data-input=piles], [data-input=codes], [data-input=link], [data-input=embed]")) {
    check("field", getComputedStyle(field).direction === "ltr", field.dataset.input);
  }
  return { faults, seen: [...seen] };
}
