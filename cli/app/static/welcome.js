// Picks the shell's language, and tells a browser that cannot run the app so. This is no module,
// and keeps to old syntax, so that such a browser gets as far as saying it.
{
  const shell = /** @type {HTMLElement} */ (document.getElementById("shell"));
  const parts = /** @type {HTMLElement[]} */ (Array.from(shell.querySelectorAll("div[lang]")));
  const wishes = [chosenLanguage()].concat(navigator.languages).map((tag) => tag.slice(0, 2));
  const language = wishes.find((code) => parts.some((part) => part.lang === code)) || "en";

  document.documentElement.lang = language;
  for (const part of parts) part.hidden = part.lang !== language;
  const manifest = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=manifest]"));
  manifest.href = `manifest.${language}.json`;

  const obstacle = window.isSecureContext === false ? "insecure" : hasAllItNeeds() ? "" : "unable";
  if (obstacle) {
    shell.dataset.stopped = obstacle;
    for (const part of Array.from(shell.querySelectorAll("[data-say], progress"))) {
      /** @type {HTMLElement} */ (part).hidden = part.getAttribute("data-say") !== obstacle;
    }
  }

  function chosenLanguage() {
    try {
      return localStorage.getItem("mautoma-language") || "";
    } catch (_refused) {
      return "";
    }
  }

  function hasAllItNeeds() {
    const globals = ["WebAssembly", "Worker", "BroadcastChannel", "HTMLDialogElement"];
    return globals.every((name) => name in window) && "locks" in navigator;
  }
}
