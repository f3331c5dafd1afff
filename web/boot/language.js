// Chooses the page's language before the app has loaded.

/** The build writes one template for each language, which holds its notices. */
const templates = /** @type {HTMLTemplateElement[]} */ ([...document.querySelectorAll("template[data-language]")]);

/** @param {string} tag */
function languageAndScript(tag) {
  const { language, script } = new Intl.Locale(tag).maximize();
  return `${language}-${script}`;
}

/**
 * The template of the language that a tag asks for: "es-MX" matches "es", but "zh-TW" does not match "zh-Hans".
 * @param {string | null | undefined} tag
 */
export function templateFor(tag) {
  try {
    const exact = templates.find(({ dataset }) => dataset.language === tag);
    return exact ?? templates.find(({ dataset }) => languageAndScript(dataset.language ?? "") === languageAndScript(tag ?? ""));
  } catch {
    // The tag is missing or malformed.
    return undefined;
  }
}

function savedLanguage() {
  try {
    return localStorage.getItem("parity-lab.language");
  } catch {
    return null;
  }
}

/** Sets `lang` and `dir` on the page, and `data-device-language` for the app, which parses the link again itself. */
export function chooseLanguage() {
  const page = document.documentElement;
  const ofDevice = [savedLanguage(), ...navigator.languages].map(templateFor).find(Boolean);
  const ofLink = templateFor(`${location.hash}${location.search}`.match(/[#?&;]lang=([\w-]+)/)?.[1]);
  const chosen = ofLink ?? ofDevice;
  page.dataset.deviceLanguage = ofDevice?.dataset.language ?? "en";
  page.lang = chosen?.dataset.language ?? "en";
  page.dir = chosen?.dir ?? "ltr";
}
