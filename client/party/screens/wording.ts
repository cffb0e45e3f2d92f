import { useEffect } from "preact/hooks";
import type { GameResult, ResultsMessage, RoundHeader } from "../../../src/protocol/messages.ts";
import { announce, spelled } from "../../ui/announce.ts";
import { gameOf, screensOf } from "../games/registry.ts";
import type { RoomState } from "../session/room-state.ts";
import { hasPlace } from "./podium/places.ts";
import { teamOf } from "./teams/teams.ts";

export function ordinal(place: number): string {
  const ending = place % 100 >= 11 && place % 100 <= 13 ? undefined : ["th", "st", "nd", "rd"][place % 10];
  return `${place}${ending ?? "th"}`;
}

export function roundName({ warmUp, finale, questionNumber, totalQuestions, gameType }: RoundHeader): string {
  if (gameOf(gameType).isTest) return `Word ${questionNumber} of ${totalQuestions}`;
  return warmUp ? "Warm-up" : finale ? "The finale" : `Round ${questionNumber} of ${totalQuestions}`;
}

export function starNews(results: ResultsMessage): string {
  const { teamStar, goldStar, skipped, warmUp, gameType, points, placements } = results;
  if (gameOf(gameType).isTest) return "";
  if (warmUp) return "That was the warm-up. Now it counts!";
  const everyone = `Everyone ${placements.length < Object.keys(points).length ? "who played " : ""}got it`;
  if (goldStar) return `${gameOf(gameType).goldStarFor ?? everyone}: a gold star!`;
  if (teamStar) return "A star for the family!";
  return skipped ? "Skipped. No star this time." : "No star this time. That was a tricky one!";
}

/** "Ann, Ben and Cat", or how many they are. Each name is isolated, in case it runs right to left. */
export function namesOf(players: readonly { name: string }[], most = 3): string {
  if (players.length > most) return `${players.length} players`;
  const names = players.map(({ name }) => `\u2068${name}\u2069`);
  return [names.slice(0, -1).join(", "), ...names.slice(-1)].filter(Boolean).join(" and ");
}

export function winnersLine({ standings, teamStandings }: GameResult): string {
  const hasWon = (entrant: { rank: number; score: number }): boolean => entrant.rank === 1 && hasPlace(entrant);
  const names =
    teamStandings?.filter(hasWon).map(({ team }, index) => `${index ? "the" : "The"} ${teamOf(team).name}`) ??
    standings.filter(hasWon).map(({ name }) => name);
  if (names.length === 0) return "Well played, everyone!";
  if (names.length > 2) return `${names.length} ${teamStandings ? "teams tie" : "winners"}!`;
  const isOneOther = !teamStandings && names.length === 1 && names[0]?.toLowerCase() !== "you";
  return `${names.join(" and ")} ${isOneOther ? "wins" : "win"}!`;
}

function newsOf({ room, playerChallenge, challenge, results, gameOver }: RoomState): string {
  if (room.value?.paused) return "The game is paused.";
  if (room.value?.leadIn)
    return `Get ready for ${room.value.leadIn.finale ? "the finale: " : ""}${gameOf(room.value.leadIn.gameType).name}.`;
  if (gameOver.value?.test) return "The test is over.";
  if (gameOver.value) return `Game over. ${winnersLine(gameOver.value)}`;
  if (results.value) {
    const { gameType, answers } = results.value;
    if (gameOf(gameType).isTest) return answers.map(({ answer }) => `${answer} is spelt ${spelled(answer)}.`).join("");
    const words = new Set(gameOf(gameType).hasManyWords ? [] : answers.flatMap(({ answer }) => answer || []));
    return `Round over. ${words.size > 0 ? `The answers: ${[...words].join(", ")}. ` : ""}${starNews(results.value)}`;
  }
  const own = playerChallenge.value;
  const round = own ?? challenge.value;
  if (!round) return "";
  const screens = screensOf(round.gameType);
  if (!screens) return "";
  const puzzle = own?.pictureWord ? `${spelled(own.tiles)}. ${own.hint ?? ""}` : own ? screens.describe(own) : "";
  return `${roundName(round)}. ${puzzle}`;
}

/** Tells screen readers of each new phase. */
export function useAnnouncements(state: RoomState): void {
  const news = newsOf(state);
  useEffect(() => {
    if (news) announce(news);
  }, [news]);
}
