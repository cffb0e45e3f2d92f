// Every stage of Say It and Stands For meets every mishap at once, with the fewest players and with a full room.
import { expect, test } from "vitest";
import { PARTY_STAGES } from "../../support/room-stages.ts";
import { speakersMove } from "./answers.ts";
import { Party } from "./party.ts";
import { STAGE_CHECKS } from "./simulation/leaks.ts";

const FEWEST = { "say-it": 2, "stands-for": 3 };
const CASES = PARTY_STAGES.flatMap(([game, stage]) => [FEWEST[game], 50].map((count) => [game, stage, count]));

const speakerOf = ({ phones, tv }) => phones.find(({ id }) => id === tv.challenge.speakerId);

/** The speaker takes one step, or so many players write. */
function takePart(party, writerCount) {
  const { stage, guesserIds } = party.tv.challenge;
  if (guesserIds) speakerOf(party).send(speakersMove(party.room.game.rounds.at(-1), guesserIds[0]));
  if (stage === "write") for (const phone of party.phones.slice(0, writerCount)) party.solve(phone);
}

test.each(CASES)(
  "%s at %s, for %i: a restart changes nothing, one leaves, another joins, and no secret is told",
  (gameType, goal, count) => {
    const settings = { gameType, totalQuestions: 1, resultsSeconds: null };
    const party = new Party({ levels: Array(count).fill("teen"), settings }).start();
    party.onEvent = ({ room, deliveries }) => STAGE_CHECKS[gameType](room.game, deliveries);
    while (party.tv.challenge.stage !== goal) {
      const { stageNumber } = party.tv.challenge;
      takePart(party, 3);
      if (party.tv.challenge.stageNumber === stageNumber) party.ringAlarm();
    }
    if (goal !== "ready") takePart(party, 1);

    const leaver = speakerOf(party) ?? party.phones[0];
    const devices = [party.tv, ...party.phones];
    const shown = () => devices.map(({ challenge: { serverNow, ...challenge } }) => challenge);
    const before = shown();
    party.restart();
    for (const device of devices) device.connect();
    expect(shown()).toEqual(before);

    // A full room has a seat only once someone has gone, and the fewest can spare nobody until another has come.
    const steps = [() => party.addPhone("Late").refusal, () => leaver.do("leave")];
    for (const step of count === 50 ? steps.reverse() : steps) {
      party.reloadState();
      expect(step()).toBeUndefined();
    }
    for (party.reloadState(); party.phase === "round"; party.reloadState()) party.ringAlarm();
    const earned = { ready: 0, speak: 5, write: 10, show: 10, vote: 10 };
    expect([party.phase, party.tv.results.points[leaver.id] ?? 0]).toEqual(["results", earned[goal]]);
  },
);
