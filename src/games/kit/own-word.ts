// A scramble that a player gets in place of a round's puzzle: a picture's word for a child who is not reading yet, or a
// word in their own language in a game that is in English.
import { isEnglish } from "../../protocol/languages.ts";
import type { Level } from "../../protocol/levels.ts";
import type { PackWord } from "../../protocol/pack.ts";
import { matchAnswer } from "../../words/answers.ts";
import { answerKey, haveSameLetters, lettersOf } from "../../words/letters.ts";
import { scrambles } from "../../words/orders.ts";
import type {
  Assignment,
  DealContext,
  GameData,
  GameRules,
  Moment,
  Pack,
  PlayerInfo,
  RoundData,
  RoundView,
} from "../game-rules.ts";
import { shuffled } from "../random.ts";
import { type Card, draw } from "./deck.ts";
import { paceAfterWord } from "./pace.ts";
import { isOnShow, missed } from "./puzzles.ts";

interface OwnWord extends GameData {
  puzzle: { deck: string; word: string; hint: string; picture?: string; tiles: string[]; language?: string };
}

const PICTURE_WORD = "picture word";
const OWN_WORD = "own word";
/** What an own word earns in a game that does not score by place. */
const POINTS = 20;

/** True for an assignment whose puzzle is not of the game's own kind. */
export function isOwnWord({ id }: Assignment): boolean {
  return id.startsWith(PICTURE_WORD) || id.startsWith(OWN_WORD);
}

function ownWordsIn({ assignments }: RoundData): Assignment<OwnWord>[] {
  return assignments.filter(isOwnWord) as Assignment<OwnWord>[];
}

function puzzleOf(assignment: Assignment): OwnWord["puzzle"] | undefined {
  return isOwnWord(assignment) ? (assignment as Assignment<OwnWord>).puzzle : undefined;
}

/** Children who share a language share a word, and so do readers who share a language and a level. */
function idOf({ notReading, language, level }: PlayerInfo): string {
  return [...(notReading ? [PICTURE_WORD] : [OWN_WORD, level]), ...(language ? [language] : [])].join(" ");
}

/** The words that have a picture. A family's own words have none, so a shipped pack stands in. */
export function pictureWords({ shippedPackIn }: DealContext, language: string | undefined): Pack {
  const pack = shippedPackIn(language);
  return { ...pack, words: pack.words.filter(({ picture }) => picture) };
}

/** A child's phone is sent the word, so it must give away none of the round's `others`. */
function deal(player: PlayerInfo, context: DealContext, others: readonly Card[]): Assignment<OwnWord> | undefined {
  const { shown, random } = context;
  const { notReading, language } = player;
  const level = notReading ? "young" : player.level;
  const { deck, words } = notReading ? pictureWords(context, language) : context.shippedPackIn(language);
  const items = words.filter(
    ({ word, tier }) => tier === level && !others.some(({ key }) => haveSameLetters(answerKey(key), answerKey(word))),
  );
  const from = { deck, items, keyOf: ({ word }: PackWord) => word };
  const entry = draw(from, shown, random) ?? draw(from, { ...shown, thisGame: [] }, random);
  if (!entry) return undefined;
  const { word, hint, picture } = entry;
  const [tiles] = scrambles(lettersOf(word, language), 0, 1, (loose) => shuffled(loose, random), language);
  return tiles && { id: idOf(player), playerIds: [], level, puzzle: { deck, word, hint, picture, tiles, language } };
}

/** A reader's word is for their level. A picture word has none. */
function levelOf({ id, level }: Assignment<OwnWord>): Level | undefined {
  return id.startsWith(OWN_WORD) ? level : undefined;
}

function shownOf({ puzzle: { hint, picture, tiles, language } }: Assignment<OwnWord>): object {
  return { scrambled: tiles.join(""), tiles, fixedCount: 0, hint, picture, language, hintLanguage: language };
}

/** Adds the own words to a TV's view, or makes one the whole view of a player who is on it. */
function withOwnViews(view: RoundView, moment: Moment, playerId?: string): RoundView {
  const { round, isOver } = moment;
  const all = ownWordsIn(round);
  if (playerId !== undefined) {
    const own = all.find(({ playerIds }) => playerIds.includes(playerId));
    if (isOver || !own) return view;
    const guide = levelOf(own) ? undefined : lettersOf(own.puzzle.word, own.puzzle.language);
    return { challenge: { difficulty: own.level, ...shownOf(own), guide, pictureWord: true } };
  }
  if (!isOver) {
    const pictureWords = all
      .filter((own) => isOnShow(moment, own))
      .map((own) => ({ ...shownOf(own), difficulty: levelOf(own), playerIds: own.playerIds }));
    return { ...view, challenge: { ...view.challenge, pictureWords } };
  }
  const pictureAnswers = all.map((own) => {
    const { word, hint, picture, tiles, language } = own.puzzle;
    const solved = { answer: word, solvedTiles: lettersOf(word, language) };
    return { ...solved, hint, picture, language, tiles, difficulty: levelOf(own), playerIds: own.playerIds };
  });
  return { ...view, results: { ...view.results, pictureAnswers } };
}

/** What a round holds of its own words, and of the players who are on them. */
function ownPartOf(round: RoundData): Pick<RoundData, "assignments" | "attempts" | "solverIds"> {
  const assignments = ownWordsIn(round);
  const ids = assignments.flatMap(({ playerIds }) => playerIds);
  const attempts = Object.fromEntries(Object.entries(round.attempts).filter(([id]) => ids.includes(id)));
  return { assignments, attempts, solverIds: round.solverIds.filter((id) => ids.includes(id)) };
}

export function isNotReading({ notReading }: PlayerInfo): boolean {
  return notReading === true;
}

export function isNotInEnglish({ language }: PlayerInfo): boolean {
  return !isEnglish(language);
}

export function cannotReadEnglish(player: PlayerInfo): boolean {
  return isNotReading(player) || isNotInEnglish(player);
}

/** Gives an own word to each player who `needsOne`. The game never sees those words among its own assignments. */
export function withOwnWords<Data extends GameData>(
  needsOne: (player: PlayerInfo) => boolean,
  game: GameRules<Data>,
): GameRules<Data> {
  function without<Round extends RoundData<Data>>(round: Round): Round {
    const { assignments } = round;
    return assignments.some(isOwnWord)
      ? { ...round, assignments: assignments.filter((own) => !isOwnWord(own)) }
      : round;
  }
  const { timers, highlights, learnPace, nextStage } = game;
  const cards: GameRules<Data>["cards"] = (assignment) => {
    const puzzle = puzzleOf(assignment);
    return puzzle ? [{ deck: puzzle.deck, key: puzzle.word }] : game.cards(assignment);
  };

  return {
    ...game,
    // A TV's remote can play an own word in any game.
    canPlay: (player) => needsOne(player) || game.canPlay(player),

    assign(player, round, context) {
      // A report must be of the list's own words.
      if (!needsOne(player) || game.marking?.kind(context.options)) return game.assign(player, without(round), context);
      const others = round.assignments.flatMap((assignment) => cards({ ...assignment, round }));
      const own = round.assignments.find(({ id }) => id === idOf(player)) ?? deal(player, context, others);
      return own ?? game.assign(player, without(round), context);
    },

    // An own word lasts through all of a round's stages.
    nextStage:
      nextStage &&
      ((round, context) => {
        const stage = nextStage(without(round), context);
        return stage && { ...stage, ...(ownPartOf(round) as Partial<RoundData<Data>>) };
      }),

    cards,

    judge(context, submission, ...rest) {
      const puzzle = puzzleOf(context);
      if (!puzzle) return game.judge({ ...context, round: without(context.round) }, submission, ...rest);
      const isRight = matchAnswer(submission.answer, puzzle, puzzle.language, "lenient") === "right";
      return isRight ? { correct: true, finished: true } : missed("wrong");
    },

    score(round) {
      const score = game.score(round);
      const unplaced = ownPartOf(round).solverIds.filter((id) => !score.placements.some((own) => own.playerId === id));
      const earned = unplaced.map((id) => [id, POINTS + (score.points[id] ?? 0)]);
      return { ...score, points: { ...score.points, ...Object.fromEntries(earned) } };
    },

    timers: timers && { dueAtMs: (moment) => timers.dueAtMs({ ...moment, round: without(moment.round) }) },
    learnPace(context, player) {
      const puzzle = puzzleOf(context);
      if (!puzzle) return learnPace?.(context, player);
      // A word that has outlasted a stage has no time of its own.
      return nextStage ? undefined : paceAfterWord(context, player, puzzle.tiles.length);
    },
    highlights: highlights && ((rounds, playerIds) => highlights(rounds.map(without), playerIds)),

    view(moment, playerId) {
      if (!moment.round.assignments.some(isOwnWord)) return game.view(moment, playerId);
      return withOwnViews(game.view({ ...moment, round: without(moment.round) }, playerId), moment, playerId);
    },
  };
}
