import { t } from "../../../ui/text.ts";
import type { GameScreens } from "../game.ts";
import { personIn } from "../shared/person.tsx";
import { Example, Outcome } from "./parts.tsx";
import { Play } from "./phone.tsx";
import { TvRound } from "./tv.tsx";

export const screens: GameScreens<"say-it"> = {
  describe({ stage, style, word, avoid = [] }) {
    if (!word) return stage === "ready" ? t(`sayIt.style.${style}`) : t("sayIt.listen");
    return avoid.length > 0 ? `${word}. ${t("sayIt.avoid", { words: avoid.join(", ") })}` : word;
  },
  Play,
  resultsHeading: ({ total }) => t("sayIt.wordsBetweenYou", { count: total }),
  Reveal: Outcome,
  TvRound,
  TvReveal: Outcome,
  Example,
  stepsIn: (_, { total }) => total,
  isShowing: ({ stage }) => stage === "ready",
  needsQuiet: () => true,
  aloud: ({ stage, speakerId, style }, room) =>
    stage === "ready" ? { text: `${personIn(room, speakerId).name}. ${t(`sayIt.style.${style}`)}` } : undefined,
  remark({ total, record }, _, take) {
    if (total === 0) return undefined;
    if (record > 0 && total > record) return t(`sayIt.remarkRecord.${take}`, { total });
    return t(`sayIt.remarkTotal.${take}`, { count: total });
  },
};
