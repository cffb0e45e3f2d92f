import { useEffect } from "preact/hooks";
import type { RoomMessage, RoundHeader } from "../../../src/protocol/messages.ts";
import type { GameChoice, GameType } from "../../../src/protocol/settings.ts";
import { GAME_TYPES } from "../../../src/protocol/settings.ts";
import { listOf } from "../../ui/format.ts";
import { t } from "../../ui/text.ts";
import { lazy } from "../session/updates.tsx";
import type { GameEntry, GameScreens } from "./game.ts";
import { ghotidle } from "./ghotidle/entry.ts";
import { nagARam } from "./nag-a-ram/entry.ts";
import { sayIt } from "./say-it/entry.ts";
import { scramble } from "./scramble/entry.ts";
import { sleighRace } from "./sleigh-race/entry.ts";
import { spellItWrong } from "./spell-it-wrong/entry.ts";
import { spellingTest } from "./spelling-test/entry.ts";
import { standsFor } from "./stands-for/entry.ts";

export const GAMES: Record<GameType, GameEntry> = {
  "word-scramble": scramble,
  "nag-a-ram": nagARam,
  ghotidle,
  "sleigh-race": sleighRace,
  "spell-it-wrong": spellItWrong,
  "say-it": sayIt,
  "stands-for": standsFor,
  "spelling-test": spellingTest,
};

/** The games that a game night can have. */
export const FAMILY_GAMES = GAME_TYPES.filter((type) => !GAMES[type].isForClass);

/** A game that came with a deploy while this page was open. Its screens fail to load, which reloads the page. */
const UNKNOWN_GAME: GameEntry = {
  name: t("newGame.name"),
  tagline: "",
  example: t("newGame.example").split(" "),
  steps: [t("newGame.step1"), t("newGame.step2"), t("newGame.step3")],
  stage: scramble.stage,
  length: scramble.length,
  fewestPlayers: 1,
  hasTvSeat: false,
  options: [],
  screens: lazy(() => Promise.reject(new Error("Unknown game"))),
};

/** What a host can pick that plays several games. */
const PLAYLISTS: Record<Exclude<GameChoice, GameType>, GameChoiceEntry> = {
  "game-night": { name: t("night.name"), tagline: t("night.tagline"), games: FAMILY_GAMES },
};

interface GameChoiceEntry extends Pick<GameEntry, "name" | "tagline" | "needs"> {
  games: readonly GameType[];
}

export const GAME_CHOICES: GameChoice[] = [
  "game-night",
  ...FAMILY_GAMES,
  ...GAME_TYPES.filter((type) => GAMES[type].isForClass),
];

export function gameOf(type: GameType): GameEntry {
  return GAMES[type] ?? UNKNOWN_GAME;
}

/** Gives a game's screens, or undefined until they have loaded. */
export function screensOf(type: GameType): GameScreens | undefined {
  const screens = gameOf(type).screens.module.value;
  return screens && screens !== "failed" ? screens : undefined;
}

export function isShowing(challenge: RoundHeader): boolean {
  return screensOf(challenge.gameType)?.isShowing?.(challenge) === true;
}

export function choiceOf(choice: GameChoice): GameChoiceEntry {
  const type = choice as GameType;
  return PLAYLISTS[choice as keyof typeof PLAYLISTS] ?? { ...gameOf(type), games: [type] };
}

/** The games that the room has picked. */
export function gamesIn({ settings, plan }: RoomMessage): GameEntry[] {
  const games = plan ? [...new Set([...settings.nightGames, ...plan])] : choiceOf(settings.gameType).games;
  return games.map(gameOf);
}

/** Lists the games that pass a test, such as "Word Scramble and Nag a Ram". */
export function namesOfGames(isListed: (game: GameEntry) => boolean): string {
  const names = Object.values(GAMES).flatMap((game) => (isListed(game) ? [game.name] : []));
  return listOf(names);
}

/** Fetches a game's screens as soon as the room picks it, so that they are here before its round. */
export function useGameScreens(room: RoomMessage): void {
  useEffect(() => {
    for (const game of gamesIn(room)) game.screens.preload();
  }, [room.settings.gameType, room.plan?.join()]);
}
