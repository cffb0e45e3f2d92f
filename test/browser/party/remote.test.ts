import { expect, test } from "vitest";
import { snap } from "../../support/browser.ts";
import { answerTo } from "../../support/room-client.ts";
import { pressByRemote } from "./keys.ts";
import { namesIn, playerIn, skipLeadIn, useLivingRoom } from "./living-room.ts";
import { button, hasFocus, heading, sitOnTv, tilesOn, waitingTile } from "./players.ts";

const { newRoom, roomAt, roomInPlay, openTv, openHostTv, seat } = useLivingRoom();
const press = (tv, name: string | RegExp) => pressByRemote(button(tv, name));

test("a TV makes a room and runs a whole game by arrows and OK alone", async () => {
  const tv = await openTv("/tv");
  await hasFocus(button(tv, "Make a room"));
  await snap(tv, "tv-home");
  await tv.keyboard.press("Enter");
  await heading(tv, "Who’s playing?").waitFor();
  const room = roomAt(tv.url());
  const [ann, ben] = [await room.player("Ann"), await room.player("Ben"), await room.player("Pest")];

  await press(tv, /^Nag a Ram/);
  await press(tv, "Options");
  for (const rounds of [4, 3, 2]) {
    await press(tv, "Rounds: previous");
    await tv.getByText(`Nag a Ram, ${rounds} rounds`).waitFor();
  }
  await press(tv, "Time: previous");
  await pressByRemote(tv.getByText("More options"));
  await pressByRemote(tv.getByRole("switch", { name: "Stand-in" }));
  for (const shown of ["5 s", "3 s", "Wait for me"]) {
    await press(tv, "Results: previous");
    await tv.getByText(shown).waitFor();
  }
  await press(tv, "Close");
  await expect
    .poll(() => ann.room.settings)
    .toMatchObject({ roundSeconds: null, resultsSeconds: null, standIn: false });

  await press(tv, "Players");
  await button(tv, "Remove Pest").waitFor();
  await press(tv, "Remove Pest");
  await press(tv, "Yes, remove");
  await heading(tv, "2 players").waitFor();
  // Not Start, behind it, which the next OK would press.
  await hasFocus(tv.getByRole("dialog"));
  await press(tv, "Close");
  await press(tv, "Start");

  await skipLeadIn(room);
  await press(tv, "Pause");
  await press(tv, "Resume");
  await button(tv, "Pause").waitFor();
  await ben.close();
  const greeting = { ...ben.greeting, token: "a-new-phone-with-a-new-token", reclaim: true };
  const newPhone = await room.knock(greeting);
  await press(tv, "Players");
  await pressByRemote(button(tv.getByRole("dialog"), "Give them the seat"));
  await press(tv, "Close");
  await newPhone.waitFor("player-challenge");
  await newPhone.solve();
  await ann.solve();
  await hasFocus(button(tv, "Next round"));
  await tv.keyboard.press("Enter");
  await press(tv, "Skip");
  await press(tv, "See the podium");
  await heading(tv, "Ben wins!").waitFor();
  await press(tv, "Back to the lobby");
  await hasFocus(button(tv, "Start"));
  await room.close();
});

test("a TV enters a code by arrows and OK, and remembers that it was muted", async () => {
  const { code } = await newRoom();
  const tv = await openTv("/tv");
  for (const key of ["B", "Erase", ...code]) await press(tv, key);
  await press(tv, "Show it");
  await heading(tv, "Who’s playing?").waitFor();
  await tv.getByText("A host starts the game.").waitFor();
  expect(await button(tv, "Start").count()).toBe(0);
  await press(tv, "Sound");
  await tv.getByRole("button", { name: "Sound", pressed: false }).waitFor();
  await tv.reload();
  expect(await button(tv, "Sound").getAttribute("aria-pressed")).toBe("false");
});

test("a child plays both tile games on the TV’s own seat, by remote and by mouse", async () => {
  const room = await newRoom({ totalQuestions: 1, keepFirstLetter: true });
  const host = await room.hostTv();
  const tv = await openHostTv(room);
  await press(tv, "Play on this TV");
  await snap(tv, "tv-seat-form");
  await press(tv, /^Easy/);
  await button(tv, "Leave the TV seat").waitFor();
  await hasFocus(button(tv, "Start"));

  for (const [game, use, start] of [
    ["word-scramble", pressByRemote, "Start"],
    ["nag-a-ram", (control) => control.click(), "Play again"],
  ]) {
    await host.command("configure", { settings: { gameType: game } });
    await use(button(tv, start));
    await skipLeadIn(room);
    const [shown] = (await host.waitFor(({ type, gameType }) => type === "challenge" && gameType === game)).words;
    await hasFocus(tilesOn(tv));
    await use(button(tv, "Pause"));
    await use(button(tv, "Resume"));
    await hasFocus(tilesOn(tv));
    if (use === pressByRemote) await snap(tv, "tv-seat");
    for (const letter of answerTo(shown).slice(shown.fixedCount)) await use(waitingTile(tv, letter));
    await hasFocus(button(tv, "Submit"));
    await use(button(tv, "Submit"));
    await use(button(tv, "See the podium"));
    await heading(tv, "Little Star wins!").waitFor();
  }
});

test("the TV’s seat outlives a reload, and can be taken again after its player is removed", async () => {
  const room = await newRoom();
  const host = await room.hostTv();
  const tv = await openTv(`/tv/${room.code}`);
  await sitOnTv(tv);
  await tv.reload();
  await button(tv, "Leave the TV seat").waitFor();
  await host.command("kick", { playerId: playerIn(host, "Little Star").id });
  await sitOnTv(tv);
  await button(tv, "Leave the TV seat").click();
  await button(tv, "Yes, give up the seat").click();
  await expect.poll(() => namesIn(host)).toEqual([]);
});

test("Left from a stepper’s › is its ‹, and Back closes the dialog and not the game", async () => {
  const tv = await openHostTv(await newRoom());
  await press(tv, "Options");
  for (const option of ["Rounds", "Time", "Level", "Words"]) {
    await button(tv, `${option}: next`).focus();
    await tv.keyboard.press("ArrowLeft");
    await hasFocus(button(tv, `${option}: previous`));
  }
  await tv.evaluate(() =>
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { keyCode: 461, bubbles: true })),
  );
  await hasFocus(button(tv, "Options"));
  expect(await tv.getByRole("dialog").count()).toBe(0);
});

test("Down shows every line of a long list on the way to its button", async () => {
  const { room, host, ben } = await roomInPlay({ totalQuestions: 1 });
  await Promise.all(Array.from({ length: 11 }, (_, index) => room.player(`Pupil ${index}`)));
  await ben.solve();
  for (const type of ["skip", "next"]) await host.command(type, { roundId: host.last("progress").roundId });
  await host.command("open-lobby");
  const tv = await openHostTv(room);
  await press(tv, "Last game");
  await button(tv, "Keep a picture").waitFor();
  const rows = tv.getByRole("dialog").getByRole("listitem");
  const seen = new Set();
  for (let presses = 0; presses < 8; presses++) {
    await tv.keyboard.press("ArrowDown");
    const boxes = await rows.evaluateAll((all) => all.map((row) => row.getBoundingClientRect().toJSON()));
    for (const [index, { top, bottom }] of boxes.entries()) if (top >= 0 && bottom <= 720) seen.add(index);
  }
  expect(seen.size).toBe(12);
  await hasFocus(button(tv, "Keep a picture"));
});

test("Back during a game asks, on a TV and on a phone, and OK on the TV’s home then returns to the room", async () => {
  const { room } = await roomInPlay();
  const [tv, phone] = [await openHostTv(room), await seat(room, "Sam")];
  await button(phone, "Submit").waitFor();
  for (const page of [phone, tv]) {
    await page.waitForFunction(() => history.state?.dialog);
    for (const _ of ["once", "again"]) {
      await page.evaluate(() => history.back());
      await button(page, "No, stay").click();
    }
    expect(page.url()).toMatch(new RegExp(`/${room.code}$`));
  }
  await tv.evaluate(() => document.body.dispatchEvent(new KeyboardEvent("keydown", { keyCode: 461, bubbles: true })));
  await heading(tv, "Leave the game?").waitFor();
  await snap(tv, "tv-back-asks");
  await press(tv, "Yes, leave");
  await hasFocus(tv.getByRole("link", { name: `Back to ${room.code}` }));
});
