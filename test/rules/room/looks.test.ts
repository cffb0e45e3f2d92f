import { expect, test } from "vitest";
import { themeOf } from "../../../src/protocol/themes.ts";
import { shippedPack } from "../../../src/words/packs/shipped.ts";
import { Party } from "./party.ts";

test.each([
  ["2027-01-05", "christmas"],
  ["2027-01-06", "party"],
  ["2027-10-17", "party"],
  ["2027-10-18", "spooky"],
  ["2027-11-01", "party"],
  ["2027-11-24", "christmas"],
])("on %s a room that has picked no theme shows %s", (date, theme) => {
  expect([themeOf("auto", Date.parse(date)), themeOf("seaside", Date.parse(date))]).toEqual([theme, "seaside"]);
});

test("the theme's pack deals the words of the theme that the screens are told", () => {
  const party = new Party({ settings: { theme: "seaside", pack: "theme" } }).start();
  expect(party.phones[0].room.theme).toBe("seaside");
  expect(shippedPack("seaside").map(({ word }) => word)).toContain(party.answerFor(party.phones[0]).toLowerCase());
});

test("a player can pick any animal that nobody else has", () => {
  const party = new Party();
  const [ann, bob] = party.phones;
  expect(ann.do("set-look", { look: 9 })).toBeUndefined();
  expect(bob.do("set-look", { look: 9 })).toMatchObject({ code: "look-taken" });
  expect(party.room.seats.map(({ avatarIndex }) => avatarIndex)).toEqual([9, 1, 2]);
});
