/** The puzzle of the day. Its seed is the date, so everyone gets the same one with no server to tell them. */

/** From Sunday to Saturday. As in a newspaper, the week starts easy. */
const WEEK = /** @type {const} */ ([
  [12, "hard"],
  [7, "easy"],
  [9, "easy"],
  [8, "tricky"],
  [10, "tricky"],
  [8, "hard"],
  [10, "hard"],
]);

/**
 * @param {string} kind
 * @param {Date} day By the player's own calendar, so that it changes at their midnight.
 */
export function dailyOrder(kind, day) {
  const [side, tier] = WEEK[day.getDay()];
  const seed = day.getFullYear() * 10_000 + (day.getMonth() + 1) * 100 + day.getDate();
  const name = `Puzzle of the day, ${day.toLocaleDateString("en-GB", { dateStyle: "long" })}`;
  return { kind, width: side, height: side, tier, seed, name };
}
