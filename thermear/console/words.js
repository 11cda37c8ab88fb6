// Numbers, times and decisions, as the operator reads them.

export const DECISIONS = {
  identified: { word: "Identified", icon: "check", tone: "good" },
  unknown: { word: "Unknown", icon: "question", tone: "warn" },
  retry: { word: "Try again", icon: "retry", tone: "info" },
  spoof: { word: "Spoof", icon: "cross", tone: "bad" },
};

/** The connection, whenever it is not live. */
export const LINKS = {
  connecting: { tone: "quiet", word: "Connecting", title: "Connecting…", detail: "" },
  late: {
    tone: "warn",
    word: "Delayed",
    title: "The picture is late",
    detail: "The network or this device cannot keep up.",
  },
  offline: {
    tone: "bad",
    word: "Offline",
    title: "No connection",
    detail: "The server does not answer. Its jobs go on if it is running.",
  },
};

const formatter = (options) => {
  const format = new Intl.DateTimeFormat(undefined, options);
  return (time) => format.format(new Date(time));
};

export const timeOfDay = formatter({ timeStyle: "medium", hourCycle: "h23" });
export const day = formatter({ dateStyle: "medium" });
export const shortDay = formatter({ day: "numeric", month: "short" });
export const dayAndTime = formatter({ dateStyle: "medium", timeStyle: "medium", hourCycle: "h23" });

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const partName = (part) =>
  ["mqtt", "osdp"].includes(part) ? part.toUpperCase() : capital(part);
export const whole = (number) => Math.round(number).toLocaleString();
export const score = (number) => number?.toFixed(2) ?? "";
export const counted = (count, one, many = `${one}s`) =>
  `${whole(count)} ${count === 1 ? one : many}`;
export const total = (counts) => Object.values(counts).reduce((sum, count) => sum + count, 0);

/** In °C only where the server gives them, which takes a calibration. */
export const level = ({ counts, celsius }) =>
  celsius === null ? `${whole(counts)} counts` : `${celsius.toFixed(1)} °C`;

/** Why the door stayed shut, where the decision does not already say. */
export const DENIALS = {
  file: "This is a recording, which opens no door.",
  suspended: "This person is suspended.",
  "before first day": "Their first day has not come.",
  "after last day": "Their last day has passed.",
  "no badge": "This gate needs a badge too.",
  "unknown badge": "Nobody holds that badge.",
  "claim expired": "A badge was shown, but no ear followed.",
  "liveness not judged": "Nothing shows that the ear is a living one.",
  "not watching": "The checkpoint was not watching.",
  "database away": "The database has been away too long.",
  "not logged": "The passage could not be logged.",
  late: "The decision came too late.",
};

/** A day with no time, such as 2027-01-31, is that day in every zone. */
export const calendarDay = (text) => text && day(`${text}T12:00`);
