// Say It: one player describes, acts or makes the noise of a secret word, and the room shouts.
import * as v from "valibot";
import { LIMITS } from "../../protocol/limits.ts";
import { format } from "../../protocol/migrations.ts";
import { SAY_IT_POINTS, SAY_IT_STYLES, type SayItCard, type SayItStage } from "../../protocol/say-it.ts";
import { text } from "../../protocol/text.ts";
import type { Feat, GameRules, Moment } from "../game-rules.ts";
import { totalled } from "../kit/by-level.ts";
import { refused } from "../kit/puzzles.ts";
import { commands, guesserIdsOf } from "./moves.ts";
import { canSpeak, deal, MOST_SPEAKERS, nextStage, type SayIt, sharedOf, totalOf, turnOf, turnsOf } from "./turns.ts";

function stageOf(moment: Moment<SayIt>): SayItStage {
  const shared = sharedOf(moment.round);
  const { stage, turns, passedCount, waitingIds, record } = shared;
  const turnNumber = turns.length + passedCount + 1;
  const counts = { turnNumber, turnCount: turnNumber + waitingIds.length, total: totalOf(shared), record };
  return { stage, ...turnOf(shared), ...counts, guesserIds: guesserIdsOf(moment) };
}

function cardOf({ round }: Moment<SayIt>, pictureOnly: true | undefined): SayItCard {
  const { card, wordNumber, played } = sharedOf(round);
  if (!card) return { pictureOnly };
  return {
    word: card.word,
    language: card.language,
    picture: card.picture,
    avoid: card.avoid,
    wordNumber,
    pictureOnly,
    canUndo: played.length > 0,
  };
}

function countedFeats(id: Feat["id"], playerIds: readonly string[]): Feat[] {
  const counts = Object.entries(totalled(playerIds.map((playerId) => [playerId, 1])));
  return counts.map(([playerId, count]) => ({ playerId, id, params: { count }, merit: count }));
}

export const sayIt: GameRules<SayIt> = {
  options: {
    sayItStyles: {
      schema: v.pipe(
        v.array(v.picklist(SAY_IT_STYLES)),
        v.nonEmpty("must name a style"),
        v.maxLength(SAY_IT_STYLES.length),
      ),
      default: [...SAY_IT_STYLES],
    },
  },
  format: format("Say It round"),
  fewestPlayers: 2,
  usualRounds: 2,
  night: { kind: "talk", rounds: 1, mostRounds: 4, minutes: (count) => 0.15 + 0.8 * Math.min(MOST_SPEAKERS, count) },

  memory: {
    format: format("Say It record"),
    after(round, { record, speakerIds } = { record: 0, speakerIds: [] }) {
      const shared = sharedOf(round);
      const spoke = turnsOf(shared).map(({ speakerId }) => speakerId);
      const earlier = speakerIds.filter((id) => !spoke.includes(id));
      return {
        record: Math.max(record, totalOf(shared)),
        speakerIds: [...earlier, ...spoke].slice(-LIMITS.playersPerRoom),
      };
    },
  },

  canPlay: () => true,
  supply: ({ players }) => (players.length === 0 || players.some(canSpeak) ? Number.POSITIVE_INFINITY : 0),
  deal,
  nextStage,

  // A stage waits only for its speaker.
  assign: ({ id, level, team, notReading }, round) => ({
    id,
    playerIds: [],
    level,
    puzzle: { team, pictureOnly: notReading || undefined },
    finished: id !== sharedOf(round).speakerId,
  }),

  cards({ id, round }) {
    const dealt = id === round.assignments[0]?.id ? sharedOf(round).dealt : [];
    return dealt.map(({ deck, word }) => ({ deck, key: word.toLowerCase() }));
  },

  judge: () => ({ ...refused({ code: "not-now", message: text("verdict.shout") }), isRepeat: true }),
  commands,

  score(round) {
    const shared = sharedOf(round);
    const turns = turnsOf(shared);
    const won = turns.flatMap(({ speakerId, got }) =>
      got.flatMap(
        ({ guesserId }) =>
          [
            [speakerId, SAY_IT_POINTS.speaker],
            [guesserId, SAY_IT_POINTS.guesser],
          ] as const,
      ),
    );
    const stuckIds = turns.filter(({ got }) => got.length === 0).map(({ speakerId }) => speakerId);
    const points = totalled(won);
    const flawlessIds = Object.keys(points).filter((id) => !stuckIds.includes(id));
    const star = turns.length > 0 && stuckIds.length === 0;
    const gold = star && totalOf(shared) > shared.record;
    return { placements: [], points, isProvisional: true, star, gold, flawlessIds };
  },

  highlights(rounds) {
    const turns = rounds.flatMap((round) => turnsOf(sharedOf(round)));
    const speakerIds = turns.flatMap(({ speakerId, got }) => got.map(() => speakerId));
    const guesserIds = turns.flatMap(({ got }) => got.map(({ guesserId }) => guesserId));
    return { feats: [...countedFeats("bornPerformer", speakerIds), ...countedFeats("mindReader", guesserIds)] };
  },

  view(moment, playerId) {
    const shared = sharedOf(moment.round);
    if (moment.isOver) {
      const total = totalOf(shared);
      const results = {
        answers: [],
        turns: turnsOf(shared),
        total,
        record: shared.record,
        isRecord: total > shared.record,
      };
      return playerId === undefined ? { results } : {};
    }
    if (playerId === undefined) return { challenge: { ...stageOf(moment), words: [] } };
    const own = moment.round.assignments.find(({ id }) => id === playerId);
    // A speaker's seat can move to the TV during their turn.
    const card = playerId === shared.speakerId && !moment.isOnTv(playerId) && cardOf(moment, own?.puzzle.pictureOnly);
    return { challenge: own && { ...stageOf(moment), difficulty: own.level, ...card } };
  },
};
