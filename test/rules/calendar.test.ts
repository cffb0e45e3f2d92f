import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  dateOfDay,
  dayNumber,
  dayOf,
  hasBegun,
  isCurrent,
  isRealDate,
  utcDate,
} from "../../src/games/ghotidle/calendar.ts";

const at = Date.parse;

test("day 1 is 2026-12-01, and days count on through leap years", () => {
  expect(["2026-11-30", "2026-12-01", "2026-12-25", "2028-03-01"].map(dayNumber)).toEqual([0, 1, 25, 457]);
  expect(dateOfDay(456)).toBe("2028-02-29");
});

test.each([
  "2027-02-29",
  "2026-04-31",
  "2026-13-01",
  "2026-00-10",
  "2026-12-00",
  "2026-12-1",
  "25/12/2026",
  "",
  "2026-12-25 ",
])("“%s” is not a date", (date) => {
  expect(isRealDate(date)).toBe(false);
  expect(dayOf(date)).toMatchObject({ status: 400, code: "bad-date" });
});

test("a real date before day 1 has no puzzle", () => {
  expect(dayOf("2024-02-29")).toMatchObject({ status: 404, code: "before-first-day" });
});

test("a date begins at midnight in UTC+14, and ends at midnight in UTC−12", () => {
  expect(hasBegun("2026-12-25", at("2026-12-25T00:00+14:00") - 1)).toBe(false);
  expect(hasBegun("2026-12-25", at("2026-12-25T00:00+14:00"))).toBe(true);
  expect(isCurrent("2026-12-25", at("2026-12-26T00:00-12:00") - 1)).toBe(true);
  expect(isCurrent("2026-12-25", at("2026-12-26T00:00-12:00"))).toBe(false);
  expect(hasBegun("2026-12-25", at("2030-01-01"))).toBe(true);
});

test("a date is current exactly when some time zone's calendar shows it", async () => {
  const zones = Array.from({ length: 27 }, (_, index) => `Etc/GMT${index < 14 ? "" : "+"}${index - 14}`);
  const calendars = zones.map((timeZone) => new Intl.DateTimeFormat("sv-SE", { timeZone }));
  const moments = fc.integer({ min: at("2026-12-01"), max: at("2032-01-01") });
  const property = fc.property(moments, fc.integer({ min: -2, max: 2 }), (now, daysAway) => {
    const date = utcDate(now + daysAway * 86_400_000);
    expect(isCurrent(date, now)).toBe(calendars.some((calendar) => calendar.format(now) === date));
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});
