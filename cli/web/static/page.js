// The server writes every page. This script fetches them in place of the browser, so that the page
// follows its game, and outlives a lost connection.

const DOUBLE_TAP = { ms: 450, px: 32 };
const TIME_TO_LOOK = 700; // after the game has moved by itself, before a tap may answer
const SILENCE = 5000; // the server speaks every two seconds
const PATIENCE = 15000; // longer than the server waits for a save that is in use

const app = () => document.getElementById("app");
const sheet = document.getElementById("sheet");
const banner = document.getElementById("offline");

let requests = 0; // the latest one wins
let isSending = false;
let lastTap = { at: -Infinity, x: 0, y: 0 };
let movedAt = -Infinity;
let stream, watchdog;

// Showing pages

function parse(html) {
  return new DOMParser().parseFromString(html, "text/html");
}

function show(page, { part = "app", fromTop = false } = {}) {
  const game = app().dataset.game;
  sheet.close();
  if (fromTop && page.getElementById("app").dataset.game !== game) app().replaceChildren();
  rewrite(document.body, () => {
    document.getElementById(part).replaceWith(page.getElementById(part));
    prepare(app());
    if (fromTop) scrollTo(0, 0);
  });
  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
  if (fromTop) announce();
  if (app().dataset.game !== game) listen();
}

function prepare(part) {
  part.querySelectorAll(".composer").forEach(compose);
  recall();
}

/** For the keyboard and the screen reader, which have no load to tell them of the new page. */
function announce() {
  if (document.activeElement === document.body) {
    (document.getElementById("controls") ?? document.getElementById("main")).focus({ preventScroll: true });
  }
  document.querySelector(".refusal[role]")?.scrollIntoView({ block: "nearest" });
  const news = [...document.querySelectorAll("[data-announce]")].map((part) => part.innerText);
  document.getElementById("announcer").textContent = news.join(". ");
}

/** The reply's text and response, or null if it never came or a later request has overtaken it. */
async function request(address, options = {}) {
  const number = ++requests;
  try {
    const response = await fetch(address, { ...options, signal: AbortSignal.timeout(PATIENCE) });
    const text = await response.text();
    if (response.headers.get("content-type")?.startsWith("text/plain")) return complain(text);
    banner.hidden = true;
    return number === requests ? { response, text } : null;
  } catch {
    return complain(options.method ? app().dataset.unsent : app().dataset.offline);
  }
}

function complain(text) {
  banner.textContent = text;
  banner.hidden = false;
  sheet.close();
  return null;
}

async function go(address, options, sender) {
  const reply = await request(address, options);
  if (!reply) return;
  const page = parse(reply.text);
  if (sender && showRefusal(page, sender)) return;
  if (reply.response.url !== location.href) history.pushState(null, "", reply.response.url);
  show(page, { fromTop: true });
}

/** If the game stands as it did, a refusal goes beside what was sent, which stays filled in. */
function showRefusal(page, sender) {
  const refusal = page.querySelector("main .refusal[role]");
  const place = sender.closest(".composer, form.stack, form.card, #controls");
  if (!refusal || !place || page.getElementById("app").dataset.head !== app().dataset.head) return false;
  document.querySelector(".refusal[role]")?.remove();
  place.prepend(refusal);
  refusal.scrollIntoView({ block: "nearest" });
  return true;
}

async function reload(how) {
  const reply = await request(location.href);
  if (reply) show(parse(reply.text), how);
}

async function openSheet(pick) {
  const { address, head } = app().dataset;
  const reply = await request(`${address}/sheet?${new URLSearchParams({ pick, head })}`);
  if (!reply) return;
  if (!reply.response.ok) return reply.text ? show(parse(reply.text), { fromTop: true }) : reload();
  sheet.innerHTML = reply.text;
  prepare(sheet);
  if (!sheet.open) sheet.showModal();
  sheet.scrollTo(0, 0);
  sheet.querySelector("h2").focus();
}

let sliding;
function slide(step) {
  clearTimeout(sliding);
  sliding = setTimeout(async () => {
    const reply = await request(`${location.pathname}?step=${step}`);
    if (!reply) return;
    const page = parse(reply.text);
    history.replaceState(null, "", reply.response.url);
    show(page, { part: page.getElementById("frame") ? "frame" : "app" });
  }, 60);
}

// Following the game

function listen() {
  stream?.close();
  clearTimeout(watchdog);
  if (document.hidden) return; // a browser has only six connections for all its tabs
  const { game = "" } = app().dataset;
  stream = new EventSource(`/events?${new URLSearchParams({ game })}`);
  stream.onmessage = ({ data }) => heard(data);
  stream.onerror = () => expectNews(1000);
  expectNews(SILENCE);
}

function expectNews(ms) {
  clearTimeout(watchdog);
  watchdog = setTimeout(async () => {
    if (banner.hidden) complain(app().dataset.offline);
    listen();
    const reply = await fetch("/icon.svg").catch(() => null);
    if (reply?.status === 403) complain(await reply.text());
  }, ms);
}

async function heard(head) {
  expectNews(SILENCE);
  if (isSending) return;
  const seen = app().dataset.head;
  if (!seen || head === seen) {
    banner.hidden = true;
    return;
  }
  const reply = await request(location.href);
  const page = reply && parse(reply.text);
  if (page && page.getElementById("app").dataset.head !== app().dataset.head) {
    show(page, { fromTop: true });
    movedAt = performance.now();
  }
}

// Taps

/** The second half of a double tap would land on whatever the first has brought up. */
function isHasty(event) {
  const now = performance.now();
  const isNear = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < DOUBLE_TAP.px;
  const isDouble = event.detail > 0 && isNear && now - lastTap.at < DOUBLE_TAP.ms;
  return isDouble || now - movedAt < TIME_TO_LOOK;
}

document.addEventListener("click", (event) => {
  if (isHasty(event)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.target.closest("a[href], button:not([type=button])")) {
    lastTap = { at: performance.now(), x: event.clientX, y: event.clientY };
  }
}, { capture: true });

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([download])");
  const language = event.target.closest("[data-language]")?.dataset.language;
  if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    const address = new URL(link.getAttribute("href"), location.href);
    if (isSending) return;
    if ("pick" in link.dataset) openSheet(address.searchParams.get("pick"));
    else go(address);
  } else if (language !== undefined) {
    document.cookie = `mautoma-language=${language}; path=/; max-age=31536000; samesite=lax`;
    reload();
  } else if (event.target.closest("[data-to-controls]")) {
    document.getElementById("controls").focus({ preventScroll: true });
    scrollBy({ top: document.getElementById("controls").getBoundingClientRect().top - innerHeight / 3, behavior: "smooth" });
  } else if (event.target === sheet || event.target.closest("[data-close]")) {
    sheet.close();
  }
});

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isSending) return;
  const body = new URLSearchParams(new FormData(event.target));
  if (event.submitter?.name) body.append(event.submitter.name, event.submitter.value);
  isSending = true;
  document.body.setAttribute("aria-busy", true);
  await go(event.target.getAttribute("action"), { method: "POST", body }, event.submitter);
  document.body.removeAttribute("aria-busy");
  isSending = false;
});

document.addEventListener("input", ({ target }) => {
  if (target.id === "slider") slide(target.value);
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
  if (event.key === " " && event.target.matches("a[role=button]")) {
    event.preventDefault();
    event.target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  }
});

addEventListener("popstate", () => reload({ fromTop: true }));
addEventListener("online", listen);
document.addEventListener("visibilitychange", listen);
prepare(app());
centreMap(app());
listen();
