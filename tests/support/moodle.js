// A test double of Moodle's SCORM 1.2 runtime. Its server is an entry in the page's local storage.

function install(core) {
  const initial = { "cmi.core.lesson_status": "not attempted" };
  for (const [name, value] of Object.entries(core)) initial[`cmi.core.${name}`] = value;
  window.onServer = () => JSON.parse(localStorage.getItem("server") ?? "{}");
  const values = { ...initial, ...window.onServer() };
  let [lastCommitted, isStarted, error] = [{ ...values }, false, "0"];

  // Only changes are posted, and they count as sent whatever becomes of them.
  function commit() {
    const changed = Object.entries(values).filter(([element, value]) => lastCommitted[element] !== value);
    lastCommitted = { ...values };
    if (!navigator.onLine || window.isUnreachable) return "true";
    if (window.isFailing) return "false";
    localStorage.setItem("server", JSON.stringify({ ...window.onServer(), ...Object.fromEntries(changed) }));
    return "true";
  }
  const onceStarted = (refusal, call) => (...given) => {
    error = isStarted ? "0" : "301";
    return isStarted ? call(...given) : refusal;
  };
  window.API = {
    LMSInitialize() {
      [error, isStarted] = [isStarted ? "101" : "0", true];
      return `${error === "0"}`;
    },
    LMSGetValue: onceStarted("", (element) => values[element] ?? ""),
    LMSSetValue: onceStarted("false", (element, value) => {
      values[element] = element.startsWith("cmi.core.score") ? Number(value) : value;
      return "true";
    }),
    LMSCommit: onceStarted("false", commit),
    LMSFinish: onceStarted("false", () => {
      isStarted = false;
      if (values["cmi.core.lesson_status"] === "not attempted") values["cmi.core.lesson_status"] = "completed";
      return commit();
    }),
    LMSGetLastError: () => error,
  };
  if (core.isAlreadyStarted) window.API.LMSInitialize("");
}

/** A runtime for `servePlatform`. */
export const moodle = (record) => `<script>(${install})(${JSON.stringify(record.core)})</script>`;
