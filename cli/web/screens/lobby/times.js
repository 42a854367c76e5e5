// The server writes times in UTC. Only the device knows its own zone.

import { all } from "../../static/dom.js";
import { onShow } from "../../static/screen.js";

const DAY = 24 * 60 * 60 * 1000;

/** @param {Date} time */
const midnight = (time) => new Date(time).setHours(0, 0, 0, 0);

/**
 * The time of day for today, then "yesterday", then a date.
 * @param {Date} time
 */
function inBrief(time) {
  const { lang } = document.documentElement;
  const locale = navigator.language.startsWith(lang) ? navigator.language : lang;
  const now = new Date();
  const daysAgo = Math.round((midnight(now) - midnight(time)) / DAY);
  if (daysAgo === 0) return time.toLocaleTimeString(locale, { timeStyle: "short" });
  if (daysAgo === 1) {
    return new Intl.RelativeTimeFormat(locale, { numeric: "auto" }).format(-1, "day");
  }
  const year = time.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return time.toLocaleDateString(locale, { day: "numeric", month: "short", year });
}

onShow((root) => {
  for (const time of all("time[datetime]", root)) {
    time.textContent = inBrief(new Date(time.getAttribute("datetime") ?? ""));
  }
});
