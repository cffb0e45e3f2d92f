// From version 2 of a room to version 3: flat settings, modes, and ids in place of English.
import type { Assignment } from "../games/game-rules.ts";
import type { Lesson } from "../modes/lesson/marking.ts";
import type { GameResult, StoredAward } from "../protocol/game-result.ts";
import type { Versioned } from "../protocol/migrations.ts";
import type { ModeName, PastChoice, Settings } from "../protocol/settings.ts";
import { text } from "../protocol/text.ts";
import type { GameState, History, Room, Round, RoundResult, Seat } from "../room/state.ts";

/** The id of the report that a spelling list of version 1 gets, which `Classroom.adopt` then files. */
export const UNFILED_REPORT_ID = "scramble-0";

type ResultV2 = GameResult<{ title: string; detail: string }>;

interface RoundV2 extends Omit<Round, "result"> {
  finale?: true;
  pictureWord?: Assignment;
  shared?: { wordNumber?: number };
  attempts: Record<string, { finished: boolean; state?: { distance?: number } }>;
  result?: RoundResult & { excusedIds?: string[]; isWithdrawn?: true };
}

interface GameV2 extends Omit<GameState, "rounds" | "result">, Lesson {
  hasReport: boolean;
  hostSitsOut?: true;
  rounds: RoundV2[];
  result?: ResultV2;
}

interface RoomV2 extends Omit<Room, "settings" | "game" | "history" | "seats"> {
  lasting: boolean;
  settings: Omit<Settings, "gameType"> & { gameType: PastChoice };
  options: Record<string, object>;
  seats: (Seat & { memory?: Record<string, Versioned> })[];
  game: GameV2 | null;
  history: Omit<History, "last"> & { last?: ResultV2 };
}

/** Each award as version 2 worded it: its title, a bar, and its detail. The groups are its parameters. */
const AWARDS: [StoredAward["id"], RegExp][] = [
  ["kindestHelper", /^Kindest helper\D+(?<count>\d+)/],
  ["bestComeback", /^Best comeback\D+(?<count>\d+)/],
  ["treeTrimmer", /^Tree trimmer\D+(?<count>\d+)/],
  ["quickestOffTheMark", /^Quickest off the mark\D+(?<count>\d+)/],
  ["neverMissed", /^Never missed\D+(?<count>\d+)/],
  ["longestWord", /^Longest word\D+(?<count>\d+)/],
  ["codeBreaker", /^Code breaker\D+(?<count>\d+)/],
  ["personalBest", /^Personal best/],
  ["quickestPace", /^Quickest pace/],
  ["starOfRound", /^Star of round (?<round>\d+)\D+(?<points>\d+)/],
  ["soClose", /^So close in round (?<round>\d+)\D+(?<points>\d+)/],
  ["crackedRound", /^Cracked round (?<round>\d+)\D+(?<points>\d+)/],
  ["crowdsFavourite", /^Crowd’s favourite\|(?<phonetic>\w+), for “(?<word>.+)”/],
  ["inventor", /^Inventor of (?<phonetic>\w+)\|.*“(?<word>.+)”/],
];

function awardOf(words: string): StoredAward | undefined {
  const [id, pattern] = AWARDS.find(([, each]) => each.test(words)) ?? [];
  const groups = Object.entries(pattern?.exec(words)?.groups ?? {});
  return id && { id, params: Object.fromEntries(groups.map(([name, value]) => [name, Number(value) || value])) };
}

function resultOf(result: ResultV2 | undefined): GameState["result"] {
  const standings = result?.standings.map(({ award, ...standing }) => {
    return { ...standing, award: award && awardOf(`${award.title}|${award.detail}`) };
  });
  return result && { ...result, standings: standings ?? [] };
}

function roundOf({ finale, pictureWord, result: old, ...round }: RoundV2): Round {
  const staged = { ...round, stageNumber: round.shared?.wordNumber ?? 1 };
  const moved = pictureWord ? { ...staged, assignments: [...round.assignments, pictureWord] } : staged;
  if (!old) return moved;
  const { excusedIds, isWithdrawn, ...result } = old;
  const lanes = finale && Object.entries(round.attempts).map(([id, { state }]) => [id, state?.distance ?? 0]);
  const isProvisional = round.gameType === "ghotidle" || undefined;
  const distances = lanes && Object.fromEntries(lanes);
  return { ...moved, result: { ...result, isProvisional, distances, modeData: { excusedIds, isWithdrawn } } };
}

/** A mixed game becomes a single one with the same plan, and so plays on to its end. */
function gameOf({ hasReport, hostSitsOut: _, report: filed, awaitsTeacher, ...game }: GameV2): GameState {
  const isUnfiled = hasReport && !filed && game.plan.includes("word-scramble");
  const report: Lesson["report"] = isUnfiled
    ? { id: UNFILED_REPORT_ID, kind: "scramble", startedAt: game.clock.startedAt, gameTypes: ["word-scramble"] }
    : filed;
  const ofLesson: ModeName | undefined = report && (report.kind === "test" ? "test" : "practice");
  const mode =
    game.choice === "game-night" ? "night" : (ofLesson ?? (game.choice === "spelling-test" ? "test" : "single"));
  return {
    ...game,
    mode,
    modeData: { report, awaitsTeacher },
    rounds: game.rounds.map(roundOf),
    result: resultOf(game.result),
  };
}

function settingsOf({ settings, options }: RoomV2): Settings {
  const flat: RoomV2["settings"] = Object.assign({}, settings, ...Object.values(options));
  // `hostPlays` was on unless a host turned it off, and meant something only with a spelling list.
  const hostPlays = flat.spellingList && flat.hostPlays !== false;
  // A night whose list no host had changed is now picked for who is here.
  const { nightGames, ...rest } = flat;
  const autoNight = !nightGames || nightGames.join() === "word-scramble,nag-a-ram,ghotidle,spell-it-wrong";
  if (flat.gameType !== "mixed")
    return { ...(autoNight ? rest : flat), hostPlays, autoNight, gameType: flat.gameType } as Settings;
  return {
    ...flat,
    hostPlays,
    autoNight: false,
    gameType: "game-night",
    nightGames: ["word-scramble", "nag-a-ram", "ghotidle"],
  };
}

export function toVersion3(old: RoomV2): Room {
  const { lasting, options: _, seats, removed, list, game, history, ...room } = old;
  const isFirstList = list ? list.id === "first" && list.name === "Our own words" : room.customPack.length > 0;
  return {
    ...room,
    hasBeenUsed: lasting,
    settings: settingsOf(old),
    seats: seats.map(({ memory, ...seat }) => ({ ...seat, pace: memory?.["sleigh-race"] })),
    removed: removed.map((removal) => {
      if (removal.id.startsWith("removed")) return { ...removal, name: text("room.removedPlayer") };
      return removal.id === removal.deviceHash ? { ...removal, name: text("room.removedTv") } : removal;
    }),
    list: isFirstList ? { language: "en", ...list, id: "first", name: "" } : list,
    game: game && gameOf(game),
    history: { ...history, last: resultOf(history.last) },
    isMigrating: true,
  };
}
