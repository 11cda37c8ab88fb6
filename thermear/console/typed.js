// Reads numbers and times as people type them. What cannot be read is thrown, in words for them.

const NUMBER = /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/;

/** With a decimal point or comma, and with or without its unit. */
export function number(text, label) {
  const bare = text
    .replace("−", "-")
    .replace(/°?\s*[Cc]?\s*$/, "")
    .trim();
  if (!NUMBER.test(bare)) throw new Error(`${label}: “${text.trim()}” is not a number.`);
  return Number(bare.replace(",", "."));
}

/** `20 31 42`, `20, 31, 42`, `20,31,42` and `20,5; 31` are all read. `20,31` could be one or two. */
export function numbers(text, label) {
  const bare = text.replace(/°\s*[Cc]?/g, " ").trim();
  if (/^\d+,\d+$/.test(bare))
    throw new Error(`${label}: is ${bare} one number or two? Put a space between two.`);
  const hasGaps = /[\s;]/.test(bare);
  return bare
    .split(hasGaps ? /,?[\s;]+/ : ",")
    .filter(Boolean)
    .map((part) => number(part, label));
}

/**
 * The instants that begin and end a period, from local days and optional times. The last day or
 * minute is part of it.
 */
export function period({ from, from_time, to, to_time }) {
  if ((from_time && !from) || (to_time && !to)) throw new Error("Give the day for that time.");
  const since = from ? new Date(`${from}T${from_time || "00:00"}`) : null;
  const until = to ? new Date(`${to}T${to_time || "23:59"}`) : null;
  until?.setTime(until.getTime() + 60_000);
  if ([since, until].some((end) => end && Number.isNaN(end.getTime())))
    throw new Error("That is not a date.");
  if (since && until && until <= since) throw new Error("The period ends before it begins.");
  return { since: since?.toISOString(), until: until?.toISOString() };
}
