import assert from "node:assert/strict";
import { answerKey } from "../../../../src/words/letters.ts";

/** Every token and key in these tests starts so, and a hash is 43 such characters. */
const SECRET = /SECRET|"[\w-]{43}"/;
/** Sentences, and names from a fixed list, in which an answer such as "green" can stand by chance. */
const FREE_TEXT = new Set([
  "hint",
  "message",
  "type",
  "phase",
  "mode",
  "theme",
  "reason",
  "settings",
  "tier",
  "difficulty",
  "help",
  "aids",
  "name",
]);
const COLORS = new Set(["green", "yellow", "gray"]);

function* textsIn(value) {
  if (typeof value === "string") {
    if (value.length > 2 && !COLORS.has(value)) yield value;
  } else if (Array.isArray(value)) {
    if (typeof value[0] === "string") yield value.join("");
    for (const item of value) yield* textsIn(item);
  } else if (value && typeof value === "object") {
    for (const key in value) if (!FREE_TEXT.has(key)) yield* textsIn(value[key]);
  }
}

/** `answers` are those not yet revealed. Tiles count as the word that they spell. */
export function checkFrame(frame, answers) {
  assert(!SECRET.test(frame), `leak: a token, key or hash in ${frame}`);
  if (answers.size === 0) return;
  for (const text of textsIn(JSON.parse(frame))) assert(!answers.has(answerKey(text)), `leak: the answer in ${frame}`);
}

export function checkAudience(frame, identity, room) {
  const seat = room.seats.find(({ tokenHash }) => tokenHash === identity.tokenHash);
  assert(identity.role === "tv" || seat, `leak: a socket with no seat was sent ${frame}`);
  // Spell It Wrong's guesses are for the TV, once revealed.
  if (identity.role === "tv" && !/"creations?":/.test(frame))
    assert(!/"(guess|sounds|firstLetter|guide|startsWith|ownAnswer)":/.test(frame), `leak: a TV was sent ${frame}`);
  if (/^\{"type":"dictation"|"reportId":/.test(frame))
    assert(identity.hasKey || seat?.hasKey, `leak: no key, but ${frame}`);
  if (/^\{"type":"host-info"/.test(frame)) {
    assert(
      seat?.host || identity.hasKey || room.hostTvIds.includes(identity.tvId),
      "leak: a host's message to no host",
    );
  }
}

/** In a test nobody has points or a place, and only a pupil's own device is told how they did. */
export function checkUnranked(deliveries) {
  for (const { socket, frames } of deliveries) {
    for (const frame of frames.filter((text) => !/^\{"type":"(history|answer-submitted)"/.test(text))) {
      const { type, own, solved, passed, triesLeft, tree, ...rest } = JSON.parse(frame);
      assert(socket.identity.role === "player" || (!own && !solved), `leak: a TV was sent ${frame}`);
      const ranking = /"(place|rank|solved|passed|outcome|typed|award)":|"(score|points|stars|p\d+)":[1-9]|Star":true/;
      assert(!ranking.test(JSON.stringify(rest)), `leak: a ranking in ${frame}`);
    }
  }
}

/** Until its reveal, a word of Spell It Wrong is only in its author's frames, and among an Easy reader's choices. */
function checkCreations({ phase, rounds }, deliveries) {
  const { shared, assignments } = rounds.at(-1);
  const isCutShort = phase !== "round" && shared.stage === "read";
  const unshown = [
    ...shared.queue.slice(isCutShort ? 1 : 0),
    ...assignments.map(({ id, puzzle }) => ({ authorId: id, word: puzzle.kit?.word })),
  ];
  for (const { socket, frames } of deliveries) {
    const hidden = unshown
      .filter(({ authorId, word }) => word && authorId !== socket.identity.playerId)
      .map(({ word }) => answerKey(word));
    for (const frame of frames.filter((text) => /"gameType":"spell-it-wrong"/.test(text))) {
      // An example, a sound or somebody's guess may be that word by chance.
      const skipped = [
        "example",
        "sound",
        "letters",
        "guess",
        "history",
        ...(shared.stage === "read" ? ["choices"] : []),
      ];
      checkFrame(
        JSON.stringify(JSON.parse(frame), (key, value) => (skipped.includes(key) ? undefined : value)),
        new Set(hidden),
      );
    }
  }
}

/** In Say It, no frame but the speaker's holds the word in play, or the words to avoid. */
function checkWordInPlay({ phase, rounds }, deliveries) {
  const { card, speakerId, played } = rounds.at(-1).shared;
  for (const { socket, frames } of deliveries) {
    if (phase !== "round" || socket.identity.playerId === speakerId) continue;
    for (const frame of frames.filter((text) => text.includes('"gameType":"say-it"'))) {
      // A short deck can deal again a word that has been got.
      const isRepeat = played.some((past) => past.card.word === card?.word);
      assert(
        !/"(avoid|wordNumber)"/.test(frame) && (isRepeat || !frame.includes(`"word":"${card?.word}"`)),
        `leak: the card in ${frame}`,
      );
    }
  }
}

/** In Stands For, no frame names an author until the round is over, or holds another's entry before it is shown. */
function checkAuthors({ phase, rounds }, deliveries) {
  const { stage, shown } = rounds.at(-1).shared;
  for (const frame of phase === "round" ? deliveries.flatMap(({ frames }) => frames) : []) {
    assert(!frame.includes("authorId"), `leak: an author in ${frame}`);
    const { entry, entries = entry?.id ? [entry] : [] } = JSON.parse(frame);
    assert(
      entries.every(({ id }) => stage !== "write" && shown.some((own) => own.id === id)),
      `leak: an entry in ${frame}`,
    );
  }
}

export const STAGE_CHECKS = { "spell-it-wrong": checkCreations, "say-it": checkWordInPlay, "stands-for": checkAuthors };
