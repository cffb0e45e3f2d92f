import { t } from "../../../ui/text.ts";
import { choiceOf, gameOf } from "../../games/registry.ts";
import { starNews, winnersLine } from "../../screens/wording.ts";
import type { Mode } from "../mode.ts";

/** One game, for points and stars. The other modes start from this one. */
export const single: Mode = {
  summary({ settings, totalQuestions: count, plan }) {
    const { name: game, needs } = choiceOf(settings.gameType);
    if (count === 0) return needs ?? t("mode.needsPlayer", { game });
    const wanted = settings.totalQuestions;
    return !plan && count < wanted
      ? t("mode.summaryShortened", { game, count, wanted })
      : t("mode.summary", { game, count });
  },
  roundName: ({ warmUp, questionNumber: number, totalQuestions: total }) =>
    warmUp ? t("mode.warmUp") : t("mode.roundOf", { number, total }),
  caption: ({ score }) => t("amount.points", { count: score }),
  labels: { round: t("mode.round"), next: t("mode.nextRound"), last: t("mode.seePodium"), again: t("mode.playAgain") },
  leadInNews: ({ gameType }) => t("mode.getReady", { game: gameOf(gameType).name }),
  resultsNews(results) {
    const { gameType, answers } = results;
    const words = [...new Set(gameOf(gameType).hasManyWords ? [] : answers.flatMap(({ answer }) => answer || []))];
    const over = words.length > 0 ? t("mode.roundOverAnswers", { answers: words.join(", ") }) : t("mode.roundOver");
    return `${over} ${starNews(results)}`;
  },
  endNews: (result) => t("mode.gameOver", { winners: winnersLine(result) }),
  offers: () => true,
};
