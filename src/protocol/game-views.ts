import type { GuessResult, GuessRow, LetterColor, Solution } from "./ghotidle.ts";
import type { SayItWire } from "./say-it.ts";
import type { RaceLane, RaceResult, RaceWord } from "./sleigh-race.ts";
import type { SpellPlayerView, SpellResults, SpellStage } from "./spell-it-wrong.ts";
import type { StandsForWire } from "./stands-for.ts";

interface Hinted {
  hint: string | null;
  picture?: string;
}

export interface ScrambleView extends Hinted {
  scrambled: string;
  /** The same, a letter an item: in some scripts a letter is several characters. */
  tiles: string[];
  /** This many tiles, from the start, are in their right places. */
  fixedCount: number;
  /** The word's language, unless it is plain English. */
  language?: string;
  /** The same, unless the hint is in English. */
  hintLanguage?: string;
}

/** What a player gets in place of the round's puzzle, if they are not reading yet or the game is not in their language. */
export type PictureWordView = ScrambleView;

export interface NagARamView extends Hinted {
  base: string;
}

export interface GhotidleView extends Hinted {
  phonetic: string;
  length: number;
}

/**
 * What each game has on the wire. `publicView` is a puzzle as a TV sees it, and `playerView` is what a phone adds.
 * `tvProgress` is what a TV sees of one player's tries. `verdict` joins the reply to an answer, and `reveal` joins each
 * puzzle's answer. `command` is the game's own commands, if it has any.
 */
export interface GameViews {
  "word-scramble": {
    options: Record<
      "hints" | "keepFirstLetter" | "tiles" | "growingHints" | "speedBonus" | "closeEnough" | "spellingList",
      boolean
    >;
    publicView: ScrambleView;
    playerView: { shuffles: string[][] };
    tvProgress: { close?: boolean };
    verdict: { points?: number };
    reveal: Hinted & { tiles: string[]; solvedTiles: string[]; language?: string };
  };
  "nag-a-ram": {
    options: Record<never, never>;
    publicView: NagARamView;
    /** Once help has given letters: the tiles, with that many of an answer's in place. */
    playerView: { tiles?: string[]; fixedCount?: number };
    tvProgress: Record<never, never>;
    verdict: { palindrome?: boolean };
    reveal: { base: string; others: string[] };
  };
  ghotidle: {
    options: Record<never, never>;
    publicView: GhotidleView;
    /** A winning row has an empty `guess`, since the answer is in no frame before the reveal. */
    playerView: Hinted & { firstLetter?: string; rows: GuessRow[]; fixedCount?: number; startsWith?: string };
    tvProgress: { rows: LetterColor[][] };
    verdict: Partial<Omit<GuessResult, "correct" | "solution">>;
    reveal: { phonetic: string; solution: Solution };
  };
  "sleigh-race": {
    options: { hints: boolean; tiles: boolean };
    publicView: RaceLane;
    playerView: RaceWord;
    command: { type: "swap-word"; roundId: string; wordNumber: number };
    tvProgress: { distance: number; solvedCount: number };
    verdict: { wordNumber?: number; distance?: number };
    reveal: RaceResult & { language?: string };
  };
  "spell-it-wrong": {
    options: Record<never, never>;
    publicView: Record<never, never>;
    playerView: SpellPlayerView;
    tvProgress: { answered: boolean };
    verdict: Record<never, never>;
    reveal: Record<never, never>;
    stageView: SpellStage;
    roundResults: SpellResults;
  };
  "say-it": SayItWire;
  "stands-for": StandsForWire;
  "spelling-test": {
    options: { tries: number; speakWords: boolean };
    publicView: { hint: string | null; language: string; hintLanguage?: string };
    playerView: { triesLeft: number };
    tvProgress: Record<never, never>;
    verdict: { triesLeft?: number };
    reveal: { tiles: string[]; hint: string | null; sentence?: string; language: string };
  };
}

/** A game may also have a view of its stage, for every screen, and of the round's results as a whole. */
export type OptionalView<Game extends keyof GameViews, Name extends "stageView" | "roundResults"> =
  GameViews[Game] extends Record<Name, infer View> ? View : unknown;

/** The commands that several games share: help and bonus words. */
type KitCommand =
  | { type: "ask-help"; roundId: string }
  | { type: "give-letter"; roundId: string; playerId: string }
  | { type: "bonus-word"; roundId: string; id: string; word: string };

export type GameCommand = KitCommand | Extract<GameViews[keyof GameViews], { command: unknown }>["command"];
