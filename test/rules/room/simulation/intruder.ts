import assert from "node:assert/strict";
import { pick } from "../../../../src/games/random.ts";
import { runningGame } from "../../../../src/room/state.ts";
import { hashSecret } from "../../../../src/secrets.ts";
import { seededRandom } from "../../../support/random.ts";
import { Device } from "../device.ts";
import { Party, packOf } from "../party.ts";
import { RULES, SECOND } from "../world.ts";

/** What only its owner and the key may learn: a list that has not been played, and a pupil's own wrong spelling. */
const UNSEEN_WORDS = ["quokka", "zeppelin"];
const OWN_SLIP = "annsownslip";
const NAMES = ["Ann", "Bob", "Eve"];
const TRIES_PER_ROOM = 60;

function homeworkOf(party, words) {
  const list = party.asTeacher(
    "addList",
    { name: "Homework", language: "en", words: packOf({ middle: words }) },
    false,
  );
  return party.asTeacher("openHomework", list.id).homeworkUrl;
}

/** A family that has played once, and has put a list of its own in play. */
function family(options) {
  const party = new Party({ ...options, levels: ["young", "teen"], settings: { totalQuestions: 1 } });
  party.skipThroughGame();
  party.setPack(packOf({ middle: UNSEEN_WORDS }));
  return { party };
}

/** A class that has homework, and is either sitting a test on its words or has just sat it. */
function classroom(options, isSitting) {
  const words = ["water", "friend"];
  const settings = { gameType: "spelling-test", roundSeconds: null, resultsSeconds: null };
  const party = new Party({ ...options, levels: ["middle", "middle"], settings, pack: { middle: words } });
  const link = homeworkOf(party, words);
  const pupil = { name: "Ann", token: "SECRET-homework-token-of-ann" };
  party.homework(link, { type: "begin", pupil });
  party.homework(link, { type: "answer", pupil, step: 1, answer: OWN_SLIP });
  party.phones[0].do("set-aids", { aids: ["largePrint"] });
  party.start().phones[0].answer(OWN_SLIP);
  if (isSitting) return { party, link, unseen: words };
  party.tv.do("end");
  party.setPack(packOf({ middle: UNSEEN_WORDS }));
  return { party, link };
}

/** Someone with the room's code, perhaps a homework link, and the names that anyone can read. Each method is one try. */
class Intruder {
  devices = [];

  constructor(party, link, random) {
    Object.assign(this, { party, link, any: (items) => pick(items, random) });
  }

  join = () => {
    const greeting = { role: "player", name: this.any(NAMES), tier: "teen", reclaim: this.any([true, true, false]) };
    const device = new Device(this.party, this.any([greeting, greeting, { role: "tv" }]));
    this.devices.push(device);
    device.connect({ hostKey: this.any([null, "SECRET-but-wrong"]) });
  };

  command = () => {
    const device = this.any([null, ...this.devices.filter(({ isConnected }) => isConnected)]);
    const { seats, game, removed } = this.party.room;
    const playerId = this.any(seats).id;
    const fields = {
      id: "a",
      roundId: game.rounds.at(-1)?.id,
      playerId,
      allow: true,
      locked: true,
      team: 1,
      answer: "eve",
    };
    const types = [
      ...["start", "skip", "next", "end", "pause", "resume", "open-lobby", "kick", "make-host", "answer-claim", "lock"],
      ...[
        "clear-away",
        "configure",
        "set-tier",
        "set-aids",
        "set-language",
        "readmit",
        "leave",
        "submit-answer",
        "pass",
        "draft",
      ],
    ];
    const settings = { gameType: "word-scramble" };
    device?.do(this.any(types), {
      ...fields,
      settings,
      tier: "young",
      aids: ["readToMe"],
      language: "fr",
      removedId: removed[0]?.id,
    });
  };

  homework = () => {
    const pupil = {
      name: this.any(NAMES),
      token: this.any(["SECRET-token-of-an-intruder", "SECRET-another-of-theirs"]),
    };
    const type = this.any(["open", "begin", "answer", "again"]);
    return this.link && this.party.homework(this.link, { type, pupil, step: this.any([1, 2]), answer: "eve" });
  };

  wait = () => this.party.wait(this.any([SECOND, 40 * SECOND]));
}

/** All that is the owners', in a form that changes only if someone else has changed it. */
function belongingsOf(party, owners) {
  const { settings, locked, history, removed, customPack, seats, game } = party.room;
  const hashes = owners.map(({ greeting }) => hashSecret(greeting.token));
  // A seat that was taken by name must still go back to its first device, as it was.
  const held = seats
    .map((seat) => ({ ...seat, ...seat.firstHolder }))
    .filter(({ tokenHash }) => hashes.includes(tokenHash));
  const reports = party.asTeacher("reports").reports;
  return JSON.stringify({
    room: { settings, locked, history, removed, customPack, startedWith: game.rounds[0]?.id },
    seats: held.map(({ name, level, aids, language }) => ({ name, level, aids, language })),
    attempts: owners.map(({ id }) => game.rounds[0]?.attempts[id]),
    rows: reports.map(({ pupils }) => pupils.find(({ name }) => name === "Ann")),
    roundCount: game.rounds.length,
  });
}

/** Throws if the intruder learns anything private, or changes anything that is not theirs. */
export function intrude(seed, { rules = RULES } = {}) {
  const random = seededRandom(-seed);
  const build = [family, (options) => classroom(options, true), (options) => classroom(options, false)][seed % 3];
  const { party, link, unseen = UNSEEN_WORDS } = build({ seed, rules });
  const owners = party.phones;
  // Bob stays, and so keeps a test's word open. A family's own player could stand in, so all of a family goes.
  for (const device of [party.tv, owners[0], ...(link ? [] : [owners[1]])]) device.close();
  if (runningGame(party.room) && random() < 0.5) owners[0].connect() ?? owners[0].do("leave");
  const intruder = new Intruder(party, link, random);
  const learnt = [];
  party.onEvent = ({ deliveries }) => {
    for (const { socket, frames } of deliveries) if (intruder.devices.includes(socket.device)) learnt.push(...frames);
  };
  const hasLeft = !party.room.seats.some(({ name }) => name === "Ann");
  const before = belongingsOf(party, owners.slice(hasLeft ? 1 : 0));
  for (let tries = 0; tries < TRIES_PER_ROOM; tries++) {
    learnt.push(
      JSON.stringify(intruder[pick(["join", "command", "command", "command", "homework", "wait"], random)]() ?? ""),
    );
    const secrets = new RegExp(`SECRET|${OWN_SLIP}|largePrint|"own":|"reportId"|host-info|${unseen.join("|")}`, "i");
    for (const text of learnt.splice(0)) assert(!secrets.test(text), `Seed ${seed}: the intruder learnt ${text}`);
    const after = belongingsOf(party, owners.slice(hasLeft ? 1 : 0));
    assert.equal(after, before, `Seed ${seed}: the intruder changed what is not theirs`);
  }
}
