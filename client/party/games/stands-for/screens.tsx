import { t } from "../../../ui/text.ts";
import type { GameScreens } from "../game.ts";

const Title = () => <h2>{t("game.stands-for.name")}</h2>;

export const screens: GameScreens<"stands-for"> = {
  describe: () => t("game.stands-for.name"),
  Play: Title,
  Reveal: Title,
  TvRound: Title,
  TvReveal: Title,
};
