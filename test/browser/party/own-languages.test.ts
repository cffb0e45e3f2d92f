// Rooms in which each device has a language of its own.
import { expect, test } from "vitest";
import { CATALOGUES } from "../../../src/messages/catalogues.ts";
import { say } from "../../../src/messages/say.ts";
import { LANGUAGES } from "../../../src/protocol/languages.ts";
import { LEVELS } from "../../../src/protocol/levels.ts";
import { text } from "../../../src/protocol/text.ts";
import { partOf } from "../../../src/words/languages.ts";
import { snap } from "../../support/browser.ts";
import { settle } from "../../support/looks.ts";
import { answerTo } from "../../support/room-answers.ts";
import { Device } from "../monkey/device.ts";
import { holdStage, playerIn, useLivingRoom } from "./living-room.ts";
import { button } from "./players.ts";
import { expectToFit, fakeVoice } from "./talk.ts";

const { newRoom, openPhone, openTv } = useLivingRoom();
const SMALL = { width: 320, height: 568 };

const wordsIn = (source: string): string[] =>
  source
    .replace(/\{\w+\}/g, " ")
    .toLowerCase()
    .match(/\p{L}{3,}/gu) ?? [];
const wordsOf = (language: string) =>
  wordsIn(
    Object.values(CATALOGUES[language])
      .flatMap((message) => (typeof message === "string" ? message : Object.values(message)))
      .join(" "),
  );

/** Runs in the page: all that it shows or labels, apart from names and words to play with. */
function interfaceText(): string {
  const shown = [...document.body.querySelectorAll("*")].filter(
    (element) => element.checkVisibility() && !element.closest('[translate="no"], [lang]:not(html), bdi, [aria-live]'),
  );
  const texts = shown.flatMap((element) => [
    ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
    ...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name) ?? ""),
  ]);
  return [document.title, ...texts].join(" ").replace(/\S+[:.]\S*[/\d]\S*/g, "");
}

/** A device that is pressed by the ids of its messages. */
class Speaker extends Device {
  constructor(name: string, page, language: string) {
    super(name, page);
    this.language = language;
    const own = new Set([...wordsOf(language), ...wordsIn(partOf(language, "prompts"))]);
    this.foreign = new Set(LANGUAGES.flatMap(wordsOf).filter((word) => !own.has(word)));
  }

  get challenge() {
    return this.latest["player-challenge"];
  }

  said(id, params?) {
    return say(text(id, params), this.language);
  }

  button(id) {
    return this.page.getByRole("button", { name: this.said(id) }).last();
  }

  async solve() {
    const field = this.page.getByLabel(this.said("tileAnswer.label"));
    await this.page.getByText(this.challenge.hint, { exact: true }).first().waitFor();
    await field.fill(answerTo(this.challenge));
    await field.press("Enter");
  }

  async check(name: string) {
    await this.page.waitForFunction((loading) => !document.body.textContent.includes(loading), this.said("ui.loading"));
    await settle(this.page);
    if (process.env.SCREENSHOTS) await this.page.screenshot({ path: `screenshots/${this.language}-${name}.png` });
    // A label may quote the words that are being played with, and these may arrive while the page is being read.
    const inPlay = () =>
      wordsIn(JSON.stringify(this.latest, (key, value) => (key === "prompts" ? 0 : value)).replace(/"\w+":/g, ""));
    const before = inPlay();
    const shown = wordsIn(await this.page.evaluate(interfaceText));
    const played = new Set([...before, ...inPlay()]);
    const strays = shown.filter((word) => this.foreign.has(word) && !played.has(word));
    expect.soft(strays, `${name} in ${this.language}`).toEqual([]);
    expect
      .soft(await this.page.evaluate(() => document.documentElement.scrollWidth), name)
      .toBe(this.page.viewportSize().width);
  }
}

async function seat(room, name: string, locale: string, level = "middle") {
  const phone = new Speaker(name, await openPhone(undefined, { locale, viewport: SMALL }), locale.slice(0, 2));
  await phone.page.goto(`/r/${room.code}`);
  await phone.page.getByLabel(phone.said("joinForm.yourName")).fill(name);
  await phone.check("join");
  await phone.button(`level.${level}.name`).tap();
  await phone.button("menu.title").waitFor();
  return phone;
}

async function watch(room, locale: string) {
  const tv = new Speaker("TV", await openTv(undefined, { locale }), locale.slice(0, 2));
  await tv.page.goto(`/tv/${room.code}#host=${room.hostKey}`);
  return tv;
}

test("phones in three languages and a TV in a fourth play a default night, each in its own", async () => {
  const room = await newRoom({ gameType: "game-night", waitForReady: true, theme: "party" });
  const [host, tv] = [await room.hostTv(), await watch(room, "de-AT")];
  const phones = [
    await seat(room, "Nena", "es-MX"),
    await seat(room, "Zoé", "fr-CA", "young"),
    await seat(room, "Caio", "pt-BR", "teen"),
  ];
  const devices = [tv, ...phones];
  const moveOn = () => host.command("skip", { roundId: host.challenge.roundId, stageOnly: true });
  const seen = new Set();
  async function checkAll(name: string) {
    if (seen.has(name)) return;
    seen.add(name);
    await holdStage(room);
    await Promise.all(devices.map((device) => device.check(name)));
    await expectToFit(tv.page);
  }

  await checkAll("lobby");
  const { plan } = host.room;
  expect(new Set(plan)).toEqual(new Set(["word-scramble", "say-it", "stands-for", "sleigh-race"]));
  await host.command("start");

  const rounds = {
    async "word-scramble"() {
      await checkAll("scramble");
      for (const phone of phones) await phone.solve();
    },
    async "say-it"() {
      while (host.room.phase === "round") {
        const speaker = phones.find(({ name }) => playerIn(host, name).id === host.challenge.speakerId);
        await speaker.button("sayIt.go").tap();
        await speaker.page.locator(`h2[lang="${speaker.language}"]`).waitFor();
        await checkAll("say-it");
        await speaker.page
          .getByRole("group", { name: speaker.said("sayIt.whoSaidIt") })
          .getByRole("button")
          .first()
          .tap();
        await moveOn();
      }
    },
    async "stands-for"() {
      for (const { page, language } of devices)
        await page.getByText(host.challenge.prompts[language]).first().waitFor();
      await checkAll("stands-for");
      for (const phone of phones) {
        for (const [{ word }] of phone.challenge.offered) await button(phone.page, word).last().tap();
        await phone.button("standsFor.send").tap();
      }
      await expect.poll(() => host.challenge.stage).toBe("show");
      await checkAll("stands-for-show");
      while (host.challenge.stage === "show") await moveOn();
      await checkAll("stands-for-vote");
      for (const { page } of phones) await page.locator("li > button[dir]").first().tap();
    },
    async "sleigh-race"() {
      await checkAll("race");
      await phones[0].solve();
      await host.command("skip", { roundId: host.challenge.roundId });
    },
  };

  for (const [index, game] of plan.entries()) {
    if (game !== plan[index - 1]) {
      await host.reach("lead-in");
      await checkAll(`${game}-rules`);
      await host.command("skip-rules");
    }
    await host.reach("round");
    for (const phone of phones) await expect.poll(() => phone.challenge?.roundId).toBe(host.challenge.roundId);
    if (game !== "say-it") expect(phones.map(({ challenge }) => challenge.language)).toEqual(["es", "fr", "pt"]);
    await rounds[game]();
    await host.reach("results");
    await checkAll(`${game}-results`);
    await host.command("next", { roundId: host.last("challenge-results").roundId });
  }
  await host.reach("podium");
  await checkAll("podium");
});

test("a learner has words in another language than the screen, and a switch keeps the name and the seat", async () => {
  const room = await newRoom();
  const host = await room.hostTv();
  const page = await openPhone(undefined, { locale: "is-IS" });
  await page.addInitScript(fakeVoice);
  await page.goto(`/r/${room.code}`);
  await page.getByLabel("Your name").fill("Ana");
  await button(page, "Español").tap();
  const phone = new Speaker("Ana", page, "es");
  await page.locator("html[lang=es]").waitFor();
  await phone.button("aid.notReading").tap();
  await expect.poll(() => playerIn(host, "Ana")).toMatchObject({ language: "es", tier: "young", aids: ["notReading"] });

  const choose = (group, name: string) =>
    page
      .getByRole("group", { name: phone.said(group) })
      .getByText(name)
      .tap();
  await page.getByText(`🌐 ${phone.said("common.language")}`).tap();
  await choose("language.ofScreen", "Français");
  await expect.poll(() => playerIn(host, "Ana").language).toBe("fr");
  phone.language = "fr";
  await page.getByText(`🌐 ${phone.said("common.language")}`).tap();
  await choose("language.ofWords", "Deutsch");
  await expect.poll(() => playerIn(host, "Ana").language).toBe("de");
  await page.reload();
  await phone.button("menu.title").waitFor();
  await room.start(host);
  await expect.poll(() => phone.challenge?.language).toBe("de");
  await page.locator(`html[lang=fr] p[lang=de]`).getByText(phone.challenge.hint).waitFor();
  await snap(page, "learner");
});

test.each(["word-scramble", "ghotidle"])("%s fits the TV with every level of every language", async (gameType) => {
  const room = await newRoom({ gameType });
  const [host, tv] = [await room.hostTv(), await watch(room, "en-GB")];
  for (const language of LANGUAGES)
    for (const tier of LEVELS) await room.player(`Kim ${language} ${tier[0]}`, { tier, language });
  await room.start(host);
  await tv.page.getByRole("heading", { name: "Hard · German" }).waitFor();
  await snap(tv.page, `many-languages-${gameType}`);
  await expectToFit(tv.page);
  await host.command("skip", { roundId: host.challenge.roundId });
  await expect.poll(() => tv.page.getByRole("definition").count()).toBe(15);
  await snap(tv.page, `many-languages-${gameType}-results`);
  await expectToFit(tv.page);
});

test("an English game says so, and gives a player of another language a scramble of their own", async () => {
  const room = await newRoom({ gameType: "spell-it-wrong" });
  const [host, phone] = [await room.hostTv(), await seat(room, "Nena", "es-ES")];
  for (const name of ["Ann", "Ben"]) await room.player(name);
  await phone.page.getByText(phone.said("language.ownScramble")).waitFor();
  await room.start(host);
  await expect.poll(() => phone.challenge?.language).toBe("es");
  await phone.check("own-scramble");
  const word = answerTo(phone.challenge);
  await phone.solve();
  await expect.poll(() => phone.challenge.solved).toBe(true);
  await host.command("skip", { roundId: host.challenge.roundId });
  await phone.page.getByRole("img", { name: new RegExp(`^${word}:`) }).waitFor();
  await phone.check("own-scramble-results");
});
