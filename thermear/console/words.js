// Numbers, times and decisions, as the operator reads them.

export const DECISIONS = {
  identified: { word: "Identified", icon: "check", tone: "good" },
  unknown: { word: "Unknown", icon: "question", tone: "warn" },
  retry: { word: "Try again", icon: "retry", tone: "info" },
  spoof: { word: "Spoof", icon: "cross", tone: "bad" },
};

const formatter = (options) => {
  const format = new Intl.DateTimeFormat(undefined, options);
  return (time) => format.format(new Date(time));
};

export const timeOfDay = formatter({ timeStyle: "medium", hourCycle: "h23" });
export const day = formatter({ dateStyle: "medium" });
export const dayAndTime = formatter({ dateStyle: "medium", timeStyle: "medium", hourCycle: "h23" });

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const whole = (number) => Math.round(number).toLocaleString();
export const score = (number) => number?.toFixed(2) ?? "";
export const counted = (count, one, many = `${one}s`) =>
  `${whole(count)} ${count === 1 ? one : many}`;
export const total = (counts) => Object.values(counts).reduce((sum, count) => sum + count, 0);

/** In °C only where the server gives them, which takes a calibration. */
export const level = ({ counts, celsius }) =>
  celsius === null ? `${whole(counts)} counts` : `${celsius.toFixed(1)} °C`;
