// Bonus words, which a player who has finished makes from their own tiles while they wait.
import * as v from "valibot";
import { LIMITS } from "../../protocol/limits.ts";
import type { BonusWordMessage } from "../../protocol/messages.ts";
import { refusal } from "../../protocol/refusal.ts";
import { answerText } from "../../protocol/schemas/commands.ts";
import { text } from "../../protocol/text.ts";
import { isFamiliar, isWord } from "../../words/dictionary.ts";
import { answerKey } from "../../words/letters.ts";
import type { GameData, GameRules, Moment, PuzzleContext } from "../game-rules.ts";
import { isOwnWord } from "./own-word.ts";
import { NOT_FINISHED, puzzleOf, withAttempt } from "./puzzles.ts";

const FEWEST_LETTERS = 3;
const NO_BONUS_WORDS = refusal(409, "not-in-this-game", text("refusal.noBonusWords"));

/** A player's tiles, and their own answers, which are no bonus. */
interface Letters {
  tiles: string[];
  words: string[];
}

function whyNotABonus(word: string, own: Letters, found: readonly string[]): BonusWordMessage["reason"] {
  const letters = [...answerKey(own.tiles.join("")).toLowerCase()];
  const takeLetter = (letter: string): boolean =>
    letters.includes(letter) && letters.splice(letters.indexOf(letter), 1).length > 0;
  if (word.length < FEWEST_LETTERS) return "too-short";
  if (![...word].every(takeLetter)) return "wrong-letters";
  if (own.words.some((answer) => word === answerKey(answer).toLowerCase())) return "same-word";
  if (found.includes(word)) return "repeat";
  if (!isWord(word)) return "not-a-word";
  return found.length >= LIMITS.bonusWordsPerRound ? "too-many" : undefined;
}

export function withBonusWords<Data extends GameData>(
  lettersOf: (context: PuzzleContext<Data>, state: Data["state"] | undefined) => Letters | undefined,
  game: GameRules<Data>,
): GameRules<Data> {
  function lettersFor(moment: Moment<Data>, playerId: string): Letters | undefined {
    const puzzle = puzzleOf(moment, playerId);
    return puzzle && !isOwnWord(puzzle) ? lettersOf(puzzle, moment.round.attempts[playerId]?.state) : undefined;
  }

  return {
    ...game,

    commands: {
      ...game.commands,
      "bonus-word": {
        fields: { id: v.string(), word: answerText },
        run(context, command) {
          const { round, playerId } = context;
          const { finished, bonusWords = [] } = round.attempts[playerId] ?? {};
          const own = lettersFor(context, playerId);
          if (!own || !finished) return own ? NOT_FINISHED : NO_BONUS_WORDS;
          const word = answerKey(command.word).toLowerCase();
          const reason = whyNotABonus(word, own, bonusWords);
          const limits = { fewest: FEWEST_LETTERS, most: LIMITS.bonusWordsPerRound };
          const message = reason && text(`bonus.${reason}`, limits);
          return {
            round: reason ? round : withAttempt(round, playerId, { bonusWords: [...bonusWords, word] }),
            reply: { type: "bonus-word-judged", id: command.id, correct: !reason, reason, message },
          };
        },
      },
    },

    view(moment, playerId) {
      const view = game.view(moment, playerId);
      const { attempts } = moment.round;
      if (playerId !== undefined) {
        const { finished, bonusWords = [] } = attempts[playerId] ?? {};
        const tiles = view.challenge && finished && lettersFor(moment, playerId)?.tiles;
        return tiles ? { ...view, challenge: { ...view.challenge, bonus: { tiles, count: bonusWords.length } } } : view;
      }
      const found = Object.entries(attempts).flatMap(([id, { bonusWords: words }]) => (words ? { id, words } : []));
      // The dictionary is generous, so only familiar words go on the TV.
      const shown = (view.results ? found : [])
        .map(({ id, words }) => ({ playerId: id, words: words.filter(isFamiliar) }))
        .filter(({ words }) => words.length > 0);
      return {
        ...view,
        progress: { ...view.progress, ornaments: found.flatMap(({ words }) => words).length || undefined },
        results: shown.length > 0 ? { ...view.results, bonusWords: shown } : view.results,
      };
    },
  };
}
