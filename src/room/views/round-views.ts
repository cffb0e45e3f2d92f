import type { PuzzleContext } from "../../games/party-game.ts";
import type { PictureWord } from "../../games/picture-word.ts";
import { PARTY_GAMES } from "../../games/registry.ts";
import type { PictureWordView } from "../../protocol/game-views.ts";
import type {
  ChallengeMessage,
  DictationMessage,
  PictureChallengeMessage,
  PlayerChallengeMessage,
  ProgressMessage,
  ResultsMessage,
  RoundHeader,
} from "../../protocol/messages.ts";
import { isFamiliar } from "../../words/dictionary.ts";
import { lettersOf } from "../../words/letters.ts";
import { firmPlacements } from "../rules/answers.ts";
import { timingOf } from "../rules/clock.ts";
import { assignmentOf, puzzleContext, puzzlesIn } from "../rules/dealing.ts";
import { nextLetterOf } from "../rules/help.ts";
import { markOf } from "../rules/marking.ts";
import { waitingIn } from "../rules/presence.ts";
import { crownsOf } from "../rules/scoring.ts";
import { isTest } from "../rules/teacher.ts";
import {
  type Game,
  type Room,
  type RoomAttempt,
  type Round,
  type RoundResult,
  scoredRounds,
  seatOf,
} from "../state.ts";

type OwnChallenge = PlayerChallengeMessage | PictureChallengeMessage;

function headerOf(game: Game, { id, gameType, warmUp, finale }: Round): RoundHeader {
  const questionNumber = warmUp ? 0 : scoredRounds(game).length;
  return {
    gameType,
    roundId: id,
    questionNumber,
    totalQuestions: game.plan.length,
    warmUp,
    finale,
    ...timingOf(game.clock),
  };
}

function pictureWordView({ hint, picture, tiles }: PictureWord["puzzle"]): PictureWordView {
  return { scrambled: tiles.join(""), tiles, fixedCount: 0, hint, picture };
}

function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

export function challengeView(game: Game, round: Round, now: number): ChallengeMessage {
  const words = puzzlesIn(game, round, now).map((puzzle) => ({
    difficulty: puzzle.level,
    ...PARTY_GAMES[round.gameType].publicView(puzzle),
    playerIds: puzzle.playerIds,
  }));
  const { pictureWord } = round;
  const pictureWords = pictureWord && [{ ...pictureWordView(pictureWord.puzzle), playerIds: pictureWord.playerIds }];
  return {
    type: "challenge",
    ...headerOf(game, round),
    ...PARTY_GAMES[round.gameType].stageView?.(round),
    words,
    pictureWords,
  };
}

export function dictationView(game: Game, round: Round, now: number): DictationMessage | undefined {
  const [assignment] = round.assignments;
  const said = assignment && PARTY_GAMES[round.gameType].dictate?.(puzzleContext(game, round, assignment, now));
  return said && { type: "dictation", roundId: round.id, ...said };
}

/** By player id. Players of a puzzle who have done nothing yet share one message, which is then encoded once. */
export function playerChallengeViews(room: Room, game: Game, round: Round, now: number): Map<string, OwnChallenge> {
  const rules = PARTY_GAMES[round.gameType];
  const header = { type: "player-challenge", ...headerOf(game, round), ...rules.stageView?.(round) } as const;
  const placements = firmPlacements(round);
  const solvers = new Set(round.solverIds);

  function playOf(
    id: string,
    { finished, passed, givenCount }: RoomAttempt,
  ): Pick<OwnChallenge, "solved" | "finished" | "passed" | "helped"> {
    return { solved: solvers.has(id), finished, passed, helped: givenCount ? true : undefined, ...placements.get(id) };
  }

  function viewOf(shared: PuzzleContext, id = "", attempt: RoomAttempt = { finished: false }): PlayerChallengeMessage {
    const puzzle = attempt.givenCount ? { ...shared, givenCount: attempt.givenCount } : shared;
    const canBeHelped = !attempt.finished && nextLetterOf(room, round, puzzle) !== undefined;
    const tiles = attempt.finished ? rules.bonusLetters?.(puzzle, attempt.state)?.tiles : undefined;
    return {
      ...header,
      difficulty: puzzle.level,
      ...rules.publicView(puzzle),
      ...rules.playerView(puzzle, attempt.state),
      ...playOf(id, attempt),
      help: canBeHelped ? (attempt.askedAtMs === undefined ? "offered" : "asked") : undefined,
      bonus: tiles && { tiles, count: attempt.bonusWords?.length ?? 0 },
    };
  }

  const views = new Map<string, OwnChallenge>();
  for (const puzzle of puzzlesIn(game, round, now)) {
    let untouched: PlayerChallengeMessage | undefined;
    for (const id of puzzle.playerIds) {
      const attempt = round.attempts[id];
      if (!attempt) untouched ??= viewOf(puzzle);
      views.set(id, (!attempt && untouched) || viewOf(puzzle, id, attempt));
    }
  }
  if (round.pictureWord) {
    const { puzzle, level, playerIds } = round.pictureWord;
    const shown = { ...header, difficulty: level, ...pictureWordView(puzzle), guide: lettersOf(puzzle.word) };
    for (const id of playerIds)
      views.set(id, { ...shown, pictureWord: true, ...playOf(id, round.attempts[id] ?? { finished: false }) });
  }
  return views;
}

export function progressViews(
  room: Room,
  game: Game,
  round: Round,
  now: number,
): { forTv: ProgressMessage; forPlayer(playerId: string): ProgressMessage | undefined } {
  const rules = PARTY_GAMES[round.gameType];
  const { finished, awaited } = waitingIn(room, game, round, now);
  const { answered, total } = round.result ?? { answered: finished.length, total: finished.length + awaited.length };
  const counts = { type: "progress", roundId: round.id, answered, total } as const;
  const attempts = Object.entries(round.attempts);
  const asking = attempts.filter(([id, { askedAtMs }]) => askedAtMs !== undefined && !round.result && seatOf(room, id));
  const helpWanted = unlessEmpty(asking.map(([id]) => id));
  const placements = firmPlacements(round);
  const solvers = new Set(round.solverIds);
  const handedIn = finished.map(({ id }) => ({ playerId: id }));
  const players = isTest(round.gameType)
    ? handedIn
    : attempts.map(([playerId, { state, passed, givenCount }]) => ({
        playerId,
        solved: solvers.has(playerId),
        place: placements.get(playerId)?.place,
        passed,
        helped: givenCount ? (true as const) : undefined,
        ...rules.tvProgress(state),
      }));
  const ornaments = attempts.reduce((sum, [, { bonusWords = [] }]) => sum + bonusWords.length, 0) || undefined;
  const forFinished = helpWanted ? { ...counts, helpWanted } : counts;
  const extras = rules.playerProgress?.(round);
  return {
    forTv: { ...forFinished, players, gifts: round.gifts, ornaments },
    forPlayer(playerId) {
      // A count of those who have finished would hurry the rest, and cost a message to each for every answer.
      if (isTest(round.gameType)) return undefined;
      const attempt = round.attempts[playerId];
      const shared = attempt?.finished ? forFinished : counts;
      const gifts = attempt?.givenCount ? round.gifts?.filter(({ toId }) => toId === playerId) : undefined;
      return gifts || extras ? { ...shared, gifts, ...extras?.get(playerId) } : shared;
    },
  };
}

export function resultsView(room: Room, game: Game, round: Round, result: RoundResult, now: number): ResultsMessage {
  const answers = puzzlesIn(game, round, now).map((puzzle) => ({
    difficulty: puzzle.level,
    ...PARTY_GAMES[round.gameType].reveal(puzzle),
    playerIds: puzzle.playerIds,
  }));
  const pictureAnswers = (round.pictureWord ? [round.pictureWord] : []).map(({ puzzle, playerIds }) => {
    const { word, hint, picture, tiles } = puzzle;
    return { answer: word, hint, picture, tiles, solvedTiles: lettersOf(word), playerIds };
  });
  const bonusWords = Object.entries(round.attempts).flatMap(([playerId, attempt]) => {
    const words = attempt.bonusWords?.filter(isFamiliar) ?? [];
    return words.length > 0 ? [{ playerId, words }] : [];
  });
  return {
    type: "challenge-results",
    ...headerOf(game, round),
    ...PARTY_GAMES[round.gameType].roundResults?.(round),
    answers,
    crown: crownsOf(room, game).find(({ gameType }) => gameType === round.gameType),
    pictureAnswers: unlessEmpty(pictureAnswers),
    bonusWords: unlessEmpty(bonusWords),
    placements: result.placements,
    points: Object.fromEntries(game.players.map(({ id }) => [id, result.points[id] ?? 0])),
    teamStar: result.star,
    goldStar: result.gold,
    skipped: result.skipped,
    absentIds: result.absentIds,
  };
}

export function ownResultsView(results: ResultsMessage, round: Round, playerId: string): ResultsMessage {
  if (isTest(round.gameType) && round.result && assignmentOf(round, playerId))
    return { ...results, own: markOf(round, round.result, playerId, true) };
  const state = round.attempts[playerId]?.state;
  const ownAnswer = state === undefined ? undefined : PARTY_GAMES[round.gameType].ownAnswer?.(state);
  if (ownAnswer === undefined) return results;
  const shown = results.answers.find(({ playerIds }) => playerIds.includes(playerId))?.answer;
  return ownAnswer === shown ? results : { ...results, ownAnswer };
}
