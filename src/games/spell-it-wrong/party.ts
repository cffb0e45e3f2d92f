import type { KeptCreation } from "../../protocol/messages.ts";
import { format } from "../../protocol/migrations.ts";
import { isRefusal } from "../../protocol/refusal.ts";
import { isFamiliar } from "../../words/dictionary.ts";
import type { Feat, PartyGame, PuzzleContext, Submission, Verdict } from "../party-game.ts";
import { pick } from "../random.ts";
import { completed, create, judgeReading, surprise } from "./creations.ts";
import {
  assign,
  candidatesFor,
  DECK,
  deal,
  guessesIn,
  nextStage,
  outcomeOf,
  type Spell,
  score,
  sharedOf,
  waitingIn,
} from "./stages.ts";

const BOT = { thinksMs: { from: 3000, to: 9000 }, readsRight: 0.6 };

function kept({ id, authorId, phonetic, word, picture }: KeptCreation): KeptCreation {
  return { id, authorId, phonetic, word, picture };
}

function refused(reason: string, message: Verdict["message"]): Verdict<Spell> {
  return { correct: false, reason, message };
}

function judge(
  { id, puzzle, round }: PuzzleContext<Spell>,
  submission: Submission,
  state: Spell["state"] = {},
): Verdict<Spell> {
  const shared = sharedOf(round);
  const { answer, wordNumber = shared.wordNumber } = submission;
  const [onTv] = shared.queue;
  if (wordNumber !== shared.wordNumber) return refused("stale-word", "The game has moved on from that one.");

  if (shared.stage === "write" && puzzle.kit) {
    const creation = create(puzzle.kit, answer);
    if (isRefusal(creation)) return refused(creation.code, creation.message);
    if (state.creation && state.creation.id !== creation.id) return refused("finished", "Yours is already in.");
    return { correct: true, finished: true, state: { creation } };
  }
  if (shared.stage === "read" && onTv && onTv.authorId !== id) {
    const reading = judgeReading(onTv, answer);
    if (isRefusal(reading)) return refused(reading.code, reading.message);
    const { correct } = reading;
    // The dictionary is generous, and a guess goes on the TV.
    const guess = isFamiliar(reading.guess) ? reading.guess : null;
    const isRepeat = (state.reading?.guess === guess && state.reading.correct === correct) || undefined;
    const missed = correct ? {} : { reason: "wrong", message: "Your guess is in." };
    return { correct, finished: true, ...missed, state: { reading: { guess, correct } }, isRepeat };
  }
  if (shared.stage !== "vote") return refused("not-now", "There is nothing for you to send just now.");
  const named = answer.trim().toLowerCase();
  const creation = shared.shown.find((shown) =>
    [shown.id, shown.phonetic.toLowerCase(), shown.authorId].includes(named),
  );
  if (!creation) return refused("not-offered", "Vote for one of this round’s spellings.");
  if (creation.authorId === id) return refused("own-creation", "You can’t vote for your own!");
  if (state.vote && state.vote !== creation.id) return refused("finished", "Your vote is already in.");
  return { correct: true, finished: true, state: { vote: creation.id } };
}

/** Each player has an assignment in each stage, with their own id. */
export const spellItWrongParty: PartyGame<Spell> = {
  options: {},
  format: format("Spell It Wrong round"),
  playsOnTv: false,
  placesAtReveal: true,
  keepsAttempts: true,
  dealsPictures: true,
  rounds: { usual: 2, night: 1 },
  fewestPlayers: 2,
  supply: () => Number.POSITIVE_INFINITY,
  deal,
  assign,
  nextStage,
  cards: ({ puzzle: { kit } }) => (kit ? [{ deck: DECK, key: kit.word }] : []),
  judge,
  score,

  stageView(round) {
    const { stage, wordNumber, queue, shown, creationCount } = sharedOf(round);
    const [onTv, creation] = [queue[0], shown.at(-1)];
    if (stage === "read" && onTv)
      return { stage, wordNumber, phonetic: onTv.phonetic, creationNumber: shown.length + 1, creationCount };
    if (stage === "reveal" && creation)
      return { stage, wordNumber, creation, creationNumber: shown.length, creationCount };
    return stage === "vote" ? { stage, wordNumber, creations: shown } : { stage: "write", wordNumber };
  },

  publicView: () => ({}),

  playerView({ id, puzzle, round }, state) {
    const shared = sharedOf(round);
    const { stage, queue, choices } = shared;
    const waiting = queue.find(({ authorId }) => authorId === id);
    if (stage === "write") return { ...puzzle.kit, written: (state?.creation ?? waiting)?.phonetic };
    if (stage === "vote") return { candidates: candidatesFor(id, shared) };
    if (stage === "reveal") return { isAuthor: shared.shown.at(-1)?.authorId === id || undefined };
    if (!waiting || waiting !== queue[0]) return { choices: puzzle.getsChoices && choices };
    return { isAuthor: true, word: waiting.word, picture: waiting.picture, guesses: guessesIn(round) };
  },

  tvProgress: (state) => ({ answered: state !== undefined }),
  reveal: ({ id, round }) => ({ answer: outcomeOf(round).find(({ authorId }) => authorId === id)?.word ?? "" }),

  roundResults: (round) => ({ creations: outcomeOf(round), waitingCount: waitingIn(round).length }),

  stageNumber: (round) => sharedOf(round).wordNumber,
  fromDraft: ({ puzzle: { kit } }, draft, random) => (kit ? completed(kit, draft, random) : draft),
  creations: (rounds) => rounds.flatMap(outcomeOf).map(kept),

  feats(rounds, playerIds) {
    const creations = rounds.flatMap(outcomeOf);
    const favourites = creations.filter(({ favourite, authorId }) => favourite && playerIds.has(authorId));
    const timesLoved = (author: string): number => favourites.filter(({ authorId }) => authorId === author).length;
    // The podium and the recap card name one, so a tie goes to the author who was loved most often.
    const [loved] = favourites.toSorted((a, b) => b.votes - a.votes || timesLoved(b.authorId) - timesLoved(a.authorId));
    const readings = Object.entries(
      Object.groupBy(
        creations.flatMap(({ guesses }) => guesses.filter(({ correct }) => correct)),
        ({ playerId }) => playerId,
      ),
    );
    return [
      ...(loved ? [loved] : []).map(
        (creation): Feat => ({
          playerId: creation.authorId,
          title: "Crowd’s favourite",
          detail: `${creation.phonetic}, for “${creation.word}”`,
          merit: 1,
          creation: kept(creation),
        }),
      ),
      ...creations.map(({ authorId, phonetic, word }) => ({
        playerId: authorId,
        title: `Inventor of ${phonetic}`,
        detail: `A new way to spell “${word}”`,
        merit: 1,
        minor: true,
      })),
      ...readings.map(([playerId, { length } = []]) => ({
        playerId,
        title: "Code breaker",
        detail: `Read ${length} of the odd spellings`,
        merit: length,
      })),
    ];
  },

  botMove({ id, puzzle, round, durationMs }, _, random) {
    const shared = sharedOf(round);
    const afterMs = Math.round(BOT.thinksMs.from + random() * (BOT.thinksMs.to - BOT.thinksMs.from));
    if (puzzle.kit) return { answer: surprise(puzzle.kit, random), afterMs };
    if (shared.stage === "vote") return { answer: pick(candidatesFor(id, shared), random), afterMs };
    if (!shared.choices) return { answer: "", afterMs: durationMs ?? afterMs };
    return {
      answer: random() < BOT.readsRight ? (shared.queue[0]?.word ?? "") : pick(shared.choices, random).word,
      afterMs,
    };
  },
};
