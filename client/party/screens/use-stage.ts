import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameType } from "../../../src/protocol/settings.ts";
import { paint, theme, themeName } from "../../themes/registry.ts";
import type { StageSet } from "../../themes/theme.ts";
import { gameOf } from "../games/registry.ts";
import { isBetweenGames } from "../session/room-state.ts";
import type { ScreenProps } from "../session/session.ts";

/** Colours the page for the game in play, and gives its set. Between games, and in a lesson, the page has the theme's colour. */
export function useStage({ session: { state }, room }: ScreenProps): StageSet | undefined {
  // A phase is announced a moment before its game is, so the last game's set stays up until then.
  const game = useRef<GameType | undefined>(undefined);
  const named = room.leadIn ?? state.challenge.value ?? state.playerChallenge.value ?? state.results.value;
  game.current = isBetweenGames(room) || themeName.value === "lesson" ? undefined : (named?.gameType ?? game.current);
  const set = game.current && gameOf(game.current).stage;
  const tint = set ?? theme.value.tint;
  useLayoutEffect(() => paint(tint), [tint]);
  return set;
}
