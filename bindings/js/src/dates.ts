/** A day: `"2027-01-31"`, or a `Date`, which is read in the player's time zone. */
export type Day = string | Date;

export function dayText(day: Day): string {
  if (!(day instanceof Date)) return day;
  return `${day.getFullYear()}-${day.getMonth() + 1}-${day.getDate()}`;
}
