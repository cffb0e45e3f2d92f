import type { KeptCreation } from "../../protocol/game-result.ts";
import { format } from "../../protocol/migrations.ts";
import { isRefusal } from "../../protocol/refusal.ts";
import { text } from "../../protocol/text.ts";
import { isFamiliar } from "../../words/dictionary.ts";
import type { Feat, GameRules, PuzzleContext, RoundData, Submission, Verdict } from "../game-rules.ts";
import { isNotInEnglish, withOwnWords } from "../kit/own-word.ts";
import { puzzleView, refused } from "../kit/puzzles.ts";
import { bestLoved, candidatesFor, judgeVote } from "../kit/write-show-vote.ts";
import { pick } from "../random.ts";
import { completed, create, judgeReading, surprise } from "./creations.ts";
import {
  assign,
  ballotOf,
  DECK,
  deal,
  guessesIn,
  nextStage,
  outcomeOf,
  type Spell,
  score,
  sharedOf,
  unshownIn,
  withoutWorkOf,
} from "./stages.ts";

const BOT = { thinksMs: { from: 3000, to: 9000 }, readsRight: 0.6 };

function kept({ id, authorId, phonetic, word, picture }: KeptCreation): KeptCreation {
  return { id, authorId, phonetic, word, picture };
}

function judge(
  { id, puzzle, round }: PuzzleContext<Spell>,
  submission: Submission,
  state: Spell["state"] = {},
): Verdict<Spell> {
  const shared = sharedOf(round);
  const { answer, wordNumber = round.stageNumber } = submission;
  const [onTv] = shared.queue;
  if (wordNumber !== round.stageNumber) return refused({ code: "stale-word", message: text("verdict.movedOn") });

  if (shared.stage === "write" && puzzle.kit) {
    const creation = create(puzzle.kit, answer);
    if (isRefusal(creation)) return refused(creation);
    if (state.creation && state.creation.id !== creation.id)
      return refused({ code: "finished", message: text("verdict.alreadyWritten") });
    return { correct: true, finished: true, state: { creation } };
  }
  if (shared.stage === "read" && onTv && onTv.authorId !== id) {
    const reading = judgeReading(onTv, answer);
    if (isRefusal(reading)) return refused(reading);
    const { correct } = reading;
    // The dictionary is generous, and a guess goes on the TV.
    const guess = isFamiliar(reading.guess) ? reading.guess : null;
    const isRepeat = (state.reading?.guess === guess && state.reading.correct === correct) || undefined;
    const missed = correct ? {} : { reason: "wrong", message: text("verdict.guessIsIn") };
    return { correct, finished: true, ...missed, state: { reading: { guess, correct } }, isRepeat };
  }
  if (shared.stage !== "vote") return refused({ code: "not-now", message: text("verdict.notNow") });
  const named = answer.trim().toLowerCase();
  const creation = ballotOf(shared).find((shown) =>
    [shown.id, shown.phonetic.toLowerCase(), shown.authorId].includes(named),
  );
  return judgeVote(id, creation, state.vote);
}

function highlights(
  rounds: readonly RoundData<Spell>[],
  playerIds: ReadonlySet<string>,
): ReturnType<NonNullable<GameRules["highlights"]>> {
  const shown = rounds.flatMap(outcomeOf);
  const creations = shown.filter(({ authorId }) => playerIds.has(authorId));
  const loved = bestLoved(creations);
  const readings = shown.flatMap(({ guesses }) => guesses.filter(({ correct }) => correct));
  const featOf = (id: Feat["id"], { authorId, phonetic, word }: KeptCreation): Feat => ({
    playerId: authorId,
    id,
    params: { phonetic, word },
    merit: 1,
  });
  const feats = [
    ...(loved ? [featOf("crowdsFavourite", loved)] : []),
    ...creations.map((creation) => ({ ...featOf("inventor", creation), instance: creation.phonetic })),
    ...[...Map.groupBy(readings, ({ playerId }) => playerId)].map(
      ([playerId, { length: count }]): Feat => ({ playerId, id: "codeBreaker", params: { count }, merit: count }),
    ),
  ];
  return { feats, favourite: loved && kept(loved), creations: creations.map(kept) };
}

/**
 * While a spelling is read, a TV is told of each guess with no name, since whoever never guesses wrote it. With a device
 * passed round it is told of none, since it knows whose turn it is.
 */
function withNamelessGuesses(view: GameRules<Spell>["view"]): GameRules<Spell>["view"] {
  return (moment, playerId) => {
    const { round, isOver, clockOf } = moment;
    const seen = view(moment, playerId);
    if (playerId !== undefined || isOver || sharedOf(round).stage !== "read") return seen;
    const players = clockOf ? [] : guessesIn(round).map(() => ({ playerId: "", answered: true }));
    return { ...seen, progress: { players } };
  };
}

/** Each player has an assignment in each stage, with their own id. On the wire, `wordNumber` is the stage's number. */
const rules: GameRules<Spell> = {
  options: {},
  format: format("Spell It Wrong round"),
  fewestPlayers: 2,
  usualRounds: 2,
  night: {
    kind: "writing",
    rounds: 1,
    mostRounds: 1,
    minutes: (count) => 1.1 + 0.35 * Math.min(4, count),
    needsEnglish: true,
  },
  keepsAttempts: true,
  canPlay: ({ onTv }) => !onTv,
  supply: () => Number.POSITIVE_INFINITY,
  deal,
  assign,
  nextStage,
  turnKind: (round) => (sharedOf(round).stage === "reveal" ? undefined : "secret"),
  cards: ({ puzzle: { kit } }) => (kit ? [{ deck: DECK, key: kit.word }] : []),
  judge,
  fromDraft: ({ puzzle: { kit } }, draft, random) => (kit ? completed(kit, draft, random) : draft),
  withoutWorkOf,
  score,
  highlights,

  view: withNamelessGuesses(
    puzzleView<Spell>({
      stage(round) {
        const { stage, queue, shown, creationCount } = sharedOf(round);
        const [onTv, creation, wordNumber] = [queue[0], shown.at(-1), round.stageNumber];
        if (stage === "read" && onTv)
          return { stage, wordNumber, phonetic: onTv.phonetic, creationNumber: shown.length + 1, creationCount };
        if (stage === "reveal" && creation)
          return { stage, wordNumber, creation, creationNumber: shown.length, creationCount };
        return stage === "vote"
          ? { stage, wordNumber, creations: ballotOf(sharedOf(round)) }
          : { stage: "write", wordNumber };
      },
      own({ id, puzzle, round }, state) {
        const shared = sharedOf(round);
        const { stage, queue, choices } = shared;
        const waiting = queue.find(({ authorId }) => authorId === id);
        if (stage === "write") return { ...puzzle.kit, written: (state?.creation ?? waiting)?.phonetic };
        if (stage === "vote") return { candidates: candidatesFor(id, ballotOf(shared)) };
        if (stage === "reveal") return { isAuthor: shared.shown.at(-1)?.authorId === id || undefined };
        if (!waiting || waiting !== queue[0]) return { choices: puzzle.getsChoices && choices };
        return { isAuthor: true, word: waiting.word, picture: waiting.picture, guesses: guessesIn(round) };
      },
      tried: (state) => ({ answered: state !== undefined }),
      reveal: ({ id, round }) => ({ answer: outcomeOf(round).find(({ authorId }) => authorId === id)?.word ?? "" }),
      results: (round) => ({ creations: outcomeOf(round), waitingCount: unshownIn(round).length }),
    }),
  ),

  botMove({ id, puzzle, round, durationMs }, _, random) {
    const shared = sharedOf(round);
    const afterMs = Math.round(BOT.thinksMs.from + random() * (BOT.thinksMs.to - BOT.thinksMs.from));
    if (puzzle.kit) return { answer: surprise(puzzle.kit, random), afterMs };
    if (shared.stage === "vote") return { answer: pick(candidatesFor(id, ballotOf(shared)), random), afterMs };
    if (!shared.choices) return { answer: "", afterMs: durationMs ?? afterMs };
    return {
      answer: random() < BOT.readsRight ? (shared.queue[0]?.word ?? "") : pick(shared.choices, random).word,
      afterMs,
    };
  },
};

export const spellItWrong = withOwnWords(isNotInEnglish, rules);
