import { t } from "../../../ui/text.ts";
import type { GameScreens } from "../game.ts";
import { personIn } from "../shared/person.tsx";
import { HideEntry } from "./hide.tsx";
import { lineOf, promptIn } from "./lines.ts";
import { Example, Outcome } from "./parts.tsx";
import { Play } from "./phone.tsx";
import { TvRound } from "./tv.tsx";

export const screens: GameScreens<"stands-for"> = {
  describe(challenge) {
    if (challenge.stage === "write") return `${promptIn(challenge)}: ${challenge.letters.join(" ")}`;
    return challenge.stage === "show" ? challenge.entry.text : t("standsFor.pickFavourite");
  },
  Play,
  resultsHeading: ({ points }, playerId) =>
    points[playerId] ? t("standsFor.points", { points: points[playerId] }) : t("standsFor.takeABow"),
  Reveal: Outcome,
  TvRound,
  TvReveal: Outcome,
  Example,
  HostTools: HideEntry,
  stepsIn: (_, challenge) => (challenge.stage === "show" ? challenge.entryNumber : 0),
  isShowing: ({ stage }) => stage === "show",
  needsQuiet: ({ stage }) => stage === "show",
  aloud(challenge) {
    if (challenge.stage === "write") return { text: promptIn(challenge) };
    return challenge.stage === "show" ? lineOf(challenge.entry) : { text: t("standsFor.voteNow") };
  },
  remark({ entries }, room, take) {
    const [favourite, ...tied] = entries.filter((entry) => entry.favourite);
    if (!favourite) return undefined;
    if (tied.length > 0) return t(`standsFor.remarkTie.${take}`);
    return t(`standsFor.remarkFavourite.${take}`, { name: personIn(room, favourite.authorId).name });
  },
};
