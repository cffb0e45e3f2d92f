import { t } from "../../../ui/text.ts";
import type { GameScreens } from "../game.ts";

const Title = () => <h2>{t("game.say-it.name")}</h2>;

export const screens: GameScreens<"say-it"> = {
  describe: () => t("game.say-it.name"),
  Play: Title,
  Reveal: Title,
  TvRound: Title,
  TvReveal: Title,
};
