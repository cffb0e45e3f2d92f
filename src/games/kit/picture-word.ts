// What a child who is not reading yet plays in a game that needs reading: matching tiles to a picture's word.
import { ENGLISH } from "../../protocol/languages.ts";
import type { PackWord } from "../../protocol/pack.ts";
import { answerKey, haveSameLetters, lettersOf } from "../../words/letters.ts";
import { scrambles } from "../../words/orders.ts";
import { shippedPack } from "../../words/packs/shipped.ts";
import type { Assignment, DealContext, GameData, GameRules, Moment, RoundView } from "../game-rules.ts";
import { shuffled } from "../random.ts";
import { type Card, draw } from "./deck.ts";
import { paceAfterWord } from "./pace.ts";
import { missed } from "./puzzles.ts";

interface PictureWord extends GameData {
  puzzle: { deck: string; word: string; hint: string; picture: string; tiles: string[] };
}

const ID = "picture word";

/** True for the one assignment that all of a round's children share. Its puzzle is not of the game's own kind. */
export function isPictureWord({ id }: Assignment): boolean {
  return id === ID;
}

function asPictureWord(assignment: Assignment | undefined): Assignment<PictureWord> | undefined {
  return assignment && isPictureWord(assignment) ? (assignment as Assignment<PictureWord>) : undefined;
}

/** The pack's words that have a picture. A family's own words have none, so the everyday pack stands in. */
export function pictureWords({ pack }: DealContext): DealContext["pack"] {
  const words = pack.words.filter(({ picture }) => picture);
  return words.length > 0
    ? { ...pack, words }
    : { deck: "pack/everyday", words: shippedPack("everyday").filter(({ picture }) => picture), language: ENGLISH };
}

/** The child's phone is sent the word, so it must give away none of the round's `others`. */
function deal(context: DealContext, others: readonly Card[]): Assignment<PictureWord> | undefined {
  const { shown, random } = context;
  const { deck, words } = pictureWords(context);
  const items = words.filter(({ word }) => !others.some(({ key }) => haveSameLetters(answerKey(key), answerKey(word))));
  const from = { deck, items, keyOf: ({ word }: PackWord) => word };
  const entry = draw(from, shown, random) ?? draw(from, { ...shown, thisGame: [] }, random);
  const [tiles] = entry ? scrambles(lettersOf(entry.word), 0, 1, (loose) => shuffled(loose, random)) : [];
  if (!entry?.picture || !tiles) return undefined;
  const { word, hint, picture } = entry;
  return { id: ID, playerIds: [], level: "young", puzzle: { deck, word, hint, picture, tiles } };
}

/** Adds the picture word to a TV's view, or makes it the whole view of a child who is on it. */
function withOwnView(view: RoundView, own: Assignment<PictureWord>, isOver: boolean, playerId?: string): RoundView {
  const { level, playerIds, puzzle } = own;
  const { word, hint, picture, tiles } = puzzle;
  const shown = { scrambled: tiles.join(""), tiles, fixedCount: 0, hint, picture };
  if (playerId !== undefined) {
    if (isOver || !playerIds.includes(playerId)) return view;
    return { challenge: { difficulty: level, ...shown, guide: lettersOf(word), pictureWord: true } };
  }
  const pictureAnswers = [{ answer: word, hint, picture, tiles, solvedTiles: lettersOf(word), playerIds }];
  return isOver
    ? { ...view, results: { ...view.results, pictureAnswers } }
    : { ...view, challenge: { ...view.challenge, pictureWords: [{ ...shown, playerIds }] } };
}

/** Adds picture words to a game, which never sees them among its own assignments. */
export function withPictureWords<Data extends GameData>(game: GameRules<Data>): GameRules<Data> {
  function without<Round extends Moment<Data>["round"]>(round: Round): Round {
    const { assignments } = round;
    return assignments.some(isPictureWord)
      ? { ...round, assignments: assignments.filter((own) => !isPictureWord(own)) }
      : round;
  }
  const { timers, highlights, learnPace } = game;

  return {
    ...game,
    // A TV's remote can play a picture word in any game.
    canPlay: (player) => player.notReading || game.canPlay(player),

    assign(player, round, context) {
      const own = without(round);
      // A report must be of the list's own words.
      if (!player.notReading || game.marking?.kind(context.options)) return game.assign(player, own, context);
      const others = own.assignments.flatMap((assignment) => game.cards({ ...assignment, round }));
      return round.assignments.find(isPictureWord) ?? deal(context, others) ?? game.assign(player, own, context);
    },

    cards(assignment) {
      const { puzzle } = asPictureWord(assignment) ?? {};
      return puzzle ? [{ deck: puzzle.deck, key: puzzle.word }] : game.cards(assignment);
    },

    judge(context, submission, ...rest) {
      const { puzzle } = asPictureWord(context) ?? {};
      if (!puzzle) return game.judge(context, submission, ...rest);
      return answerKey(submission.answer) === answerKey(puzzle.word)
        ? { correct: true, finished: true }
        : missed("wrong");
    },

    timers: timers && { dueAtMs: (moment) => timers.dueAtMs({ ...moment, round: without(moment.round) }) },
    learnPace(context, player) {
      const { puzzle } = asPictureWord(context) ?? {};
      return puzzle ? paceAfterWord(context, player, puzzle.tiles.length) : learnPace?.(context, player);
    },
    highlights: highlights && ((rounds, playerIds) => highlights(rounds.map(without), playerIds)),

    view(moment, playerId) {
      const own = asPictureWord(moment.round.assignments.find(isPictureWord));
      if (!own) return game.view(moment, playerId);
      return withOwnView(
        game.view({ ...moment, round: without(moment.round) }, playerId),
        own,
        moment.isOver,
        playerId,
      );
    },
  };
}
