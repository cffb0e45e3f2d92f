// Stands For: everyone writes what the same letters stand for, and votes.
import * as v from "valibot";
import { format } from "../../protocol/migrations.ts";
import { isRefusal, type Refusal, refusal } from "../../protocol/refusal.ts";
import type { Entry, StandsForStage } from "../../protocol/stands-for.ts";
import { text } from "../../protocol/text.ts";
import { isRudeTo } from "../../words/safety.ts";
import type { Feat, GameRules, Moment, PuzzleContext, RoundData, Submission, Verdict } from "../game-rules.ts";
import { totalled } from "../kit/by-level.ts";
import { refused } from "../kit/puzzles.ts";
import {
  bestLoved,
  candidatesFor,
  FAVOURITE_POINTS,
  judgeVote,
  MOST_SHOWN,
  withoutVotesFor,
} from "../kit/write-show-vote.ts";
import { pick } from "../random.ts";
import { NOT_ALLOWED, offerWords, readPhrase } from "./phrases.ts";
import { cardsOf, deal, nextStage, outcomeOf, type StandsFor, sharedOf, unshownIdsOf } from "./stages.ts";
import { promptOf } from "./vocabulary.ts";

const POINTS = { entry: 10, vote: 10 };
const BOT_THINKS_MS = { from: 3000, to: 9000 };
const NO_SUCH_ENTRY = refusal(404, "no-such-entry", text("refusal.noSuchEntry"));

function judge(
  { id, puzzle, round }: PuzzleContext<StandsFor>,
  { answer }: Submission,
  state: StandsFor["state"] = {},
): Verdict<StandsFor> {
  const { stage, letters, pickedWordsOnly, shown } = sharedOf(round);
  if (stage === "vote")
    return judgeVote(
      id,
      shown.find((entry) => entry.id === answer.trim()),
      state.vote,
    );
  if (stage === "show") return refused({ code: "not-now", message: text("verdict.notNow") });
  const entry = readPhrase(answer, letters, pickedWordsOnly ? puzzle.offered?.flat() : undefined, puzzle.language);
  if (isRefusal(entry)) return refused(entry);
  const readers = round.assignments.map((other) => other.puzzle);
  // A word that was offered to this player is innocent in their hands.
  const offered = puzzle.offered?.flat().map(({ word }) => word.toLowerCase()) ?? [];
  const typed = entry.text.split(" ").filter((word) => !offered.includes(word.toLowerCase()));
  if (isRudeTo(readers, typed.join(" "))) return refused(NOT_ALLOWED);
  if (state.entry && state.entry.text !== entry.text)
    return refused({ code: "finished", message: text("verdict.alreadyWritten") });
  return { correct: true, finished: true, state: { entry } };
}

/** Takes an entry off every screen, with its points. Whoever had voted for it votes again. */
function withoutEntry({ round, isOver }: Moment<StandsFor>, entryId: string): RoundData<StandsFor> {
  const shared = sharedOf(round);
  const shown = shared.shown.filter(({ id }) => id !== entryId);
  if (isOver) return { ...round, shared: { ...shared, shown } };
  // With nothing left to look at, or nothing left to choose between, the stage is over.
  const isBlank = shared.stage === "show" && (shared.isBlank || shared.shown.at(-1)?.id === entryId);
  const isSpent = shared.stage === "show" ? isBlank : shown.length < 2;
  return { ...withoutVotesFor(round, entryId, isSpent), shared: { ...shared, shown, isBlank: isBlank || undefined } };
}

function hide(moment: Moment<StandsFor>, { entryId }: { entryId: string }): { round: RoundData<StandsFor> } | Refusal {
  const isShown = sharedOf(moment.round).shown.some(({ id }) => id === entryId);
  return isShown ? { round: withoutEntry(moment, entryId) } : NO_SUCH_ENTRY;
}

/** A removed author's entry goes as a hidden one does, however far it has come. */
function withoutWorkOf(moment: Moment<StandsFor>, playerId: string): RoundData<StandsFor> {
  const { round } = moment;
  const shared = sharedOf(round);
  const entry = shared.shown.find(({ authorId }) => authorId === playerId);
  if (entry) return withoutEntry(moment, entry.id);
  if (shared.stage === "write") {
    const { [playerId]: _, ...attempts } = round.attempts;
    return { ...round, attempts, solverIds: round.solverIds.filter((id) => id !== playerId) };
  }
  const queue = shared.queue.filter(({ authorId }) => authorId !== playerId);
  return { ...round, shared: { ...shared, queue, unshownIds: shared.unshownIds.filter((id) => id !== playerId) } };
}

function nameless({ id, text, pictures, language }: Entry): Entry {
  return { id, text, pictures, language };
}

function stageOf(round: RoundData<StandsFor>, language?: string): StandsForStage {
  const { stage, letters, prompt, pickedWordsOnly, shown, queue, isBlank } = sharedOf(round);
  const task = { letters, ...promptOf(prompt, language) };
  if (stage === "write") return { stage, ...task, pickedWordsOnly };
  if (stage === "vote") return { stage, ...task, entries: shown.map(nameless) };
  // In a pause, the entry that a host has just hidden leaves a blank.
  const entry = nameless((!isBlank && shown.at(-1)) || { id: "", text: "", pictures: [] });
  return { stage, ...task, entry, entryNumber: shown.length, entryCount: shown.length + queue.length };
}

export const standsFor: GameRules<StandsFor> = {
  options: {
    pickedWordsOnly: {
      schema: v.union([v.boolean(), v.literal("auto")], 'must be true, false or "auto"'),
      default: "auto",
    },
  },
  format: format("Stands For round"),
  fewestPlayers: 3,
  usualRounds: 3,
  night: { kind: "writing", rounds: 2, mostRounds: 3, minutes: (count) => 1.3 + 0.1 * Math.min(MOST_SHOWN, count) },
  keepsAttempts: true,
  canPlay: ({ onTv }) => !onTv,
  supply: () => Number.POSITIVE_INFINITY,
  deal,
  nextStage,
  turnKind: (round) => (sharedOf(round).stage === "show" ? undefined : "secret"),

  assign({ id, level, language }, round, { random }) {
    const { stage, letters } = sharedOf(round);
    return {
      id,
      playerIds: [],
      level,
      puzzle: { offered: stage === "write" ? offerWords(letters, random, language) : undefined, language },
    };
  },

  cards: ({ round }) => cardsOf(sharedOf(round)),
  judge,
  fromDraft: (_, draft) => draft,
  commands: { "hide-entry": { fields: { entryId: v.string() }, runAsHost: hide } },
  withoutWorkOf,

  // The family earns a star if anyone writes, and a gold one if everyone does who was there to.
  score(round) {
    const points = totalled([
      ...outcomeOf(round).map(
        ({ authorId, votes, favourite }) =>
          [authorId, POINTS.entry + votes * POINTS.vote + (favourite ? FAVOURITE_POINTS : 0)] as const,
      ),
      ...unshownIdsOf(round).map((authorId) => [authorId, POINTS.entry] as const),
    ]);
    const flawlessIds = Object.keys(points);
    const star = flawlessIds.length > 0;
    const { writerIds } = sharedOf(round);
    const gold = star && round.assignments.every(({ id }) => id in points || writerIds?.includes(id) === false);
    return { placements: [], points, isProvisional: true, star, gold, flawlessIds };
  },

  highlights(rounds, playerIds) {
    const entries = rounds
      .flatMap((round) => outcomeOf(round).map((entry) => ({ ...entry, task: sharedOf(round) })))
      .filter(({ authorId }) => playerIds.has(authorId));
    const votes = Object.entries(totalled(entries.map(({ authorId, votes }) => [authorId, votes])));
    const feats = votes.map(
      ([playerId, count]): Feat => ({ playerId, id: "familyComedian", params: { count }, merit: count }),
    );
    const loved = bestLoved(entries);
    if (!loved) return { feats };
    const { authorId, pictures, task } = loved;
    return {
      feats,
      favouriteEntry: { authorId, text: loved.text, pictures, letters: task.letters, ...promptOf(task.prompt) },
    };
  },

  view({ round, isOver }, playerId) {
    const { stage, letters, prompt, shown } = sharedOf(round);
    if (isOver) {
      const results = {
        answers: [],
        letters,
        ...promptOf(prompt),
        entries: outcomeOf(round),
        unshownCount: unshownIdsOf(round).length,
      };
      return playerId === undefined ? { results } : {};
    }
    if (playerId === undefined) return { challenge: { ...stageOf(round), words: [] } };
    const own = round.assignments.find(({ id }) => id === playerId);
    const written = round.attempts[playerId]?.state?.entry?.text;
    const candidates = stage === "vote" ? candidatesFor(playerId, shown) : undefined;
    return {
      challenge: own && {
        ...stageOf(round, own.puzzle.language),
        language: own.puzzle.language,
        difficulty: own.level,
        offered: own.puzzle.offered,
        written,
        candidates,
      },
    };
  },

  botMove({ id, puzzle, round, durationMs }, _, random) {
    const { stage, shown } = sharedOf(round);
    const afterMs = Math.round(BOT_THINKS_MS.from + random() * (BOT_THINKS_MS.to - BOT_THINKS_MS.from));
    if (puzzle.offered) return { answer: puzzle.offered.map((words) => pick(words, random).word).join(" "), afterMs };
    return stage === "vote"
      ? { answer: pick(candidatesFor(id, shown), random), afterMs }
      : { answer: "", afterMs: durationMs ?? afterMs };
  },
};
