import { expect, test } from "vitest";
import { snap } from "../../support/browser.ts";
import { skipLeadIn, useLivingRoom } from "./living-room.ts";
import { button, heading, joinAs, solve } from "./players.ts";

const { roomAt, openPhone, openTv } = useLivingRoom();

test("from the home page to the first round is one press, a scan, a name and a level, and Start", async () => {
  const laptop = await openTv("/");
  await snap(laptop, "home");
  expect(await laptop.locator(".primary").allTextContents()).toEqual(["Create a room"]);
  await button(laptop, "Create a room").click();
  const link = `http://${await laptop.getByText(/\/r\/[A-Z]{6}$/).textContent()}`;
  const zoe = await joinAs(await openPhone(new URL(link).pathname), "Zoë", "Easy");
  await laptop.getByText("Zoë").waitFor();
  await snap(laptop, "home-joined");
  expect(await laptop.locator(".primary").allTextContents()).toEqual(["Start"]);
  await button(laptop, "Start").click();
  await laptop.getByRole("main", { name: "TV" }).waitFor();
  await button(zoe, /Ready/).tap();
  await laptop.getByText("Players answered: 0/1").waitFor();
  await heading(zoe, "Word Scramble").waitFor();
});

test("an organizer with a phone is shown each way onto a big screen", async () => {
  const phone = await openPhone("/");
  await button(phone, "Create a room").click();
  await phone.getByText(/\/tv\/[A-Z]{6}$/).waitFor();
  await snap(phone, "home-guide");
  await button(phone, "Casting").click();
  await phone.getByRole("link", { name: "Open the TV here" }).waitFor();
  await button(phone, "No TV").click();
  await phone.getByText("Phones alone will do").waitFor();
  expect(await phone.locator(".primary").allTextContents()).toEqual(["Play and host on this device"]);
});

test("on a phone, the preview's game gets the screen, and the TV a strip", async () => {
  const page = await openPhone("/preview");
  const phone = page.frameLocator('[title="Your phone"]');
  await button(phone, "Start").click();
  await skipLeadIn(roomAt(new URL(await page.getByTitle("The TV").getAttribute("src"), page.url()).href));
  await button(phone, "Submit").waitFor();
  await snap(page, "preview-round");
  const { width, height, y } = await page.getByTitle("Your phone").boundingBox();
  expect([width, Math.round(y + height)]).toEqual([390, 844]);
  expect(height).toBeGreaterThan(0.8 * 844);
  await solve(phone);
});
