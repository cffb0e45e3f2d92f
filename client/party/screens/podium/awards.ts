import type { Award, FinalStanding } from "../../../../src/protocol/game-result.ts";
import { t } from "../../../ui/text.ts";
import { lookOf } from "../looks.ts";

/** Gives a player's award. One who earned none is the best of their animal and colour, which nobody else has. */
export function awardOf({ award, look }: Pick<FinalStanding, "award" | "look">): Pick<Award, "title" | "detail"> {
  const { animal, color } = lookOf(look);
  const title = t("podium.bestOfTheirKind", { color: t(`color.${color}`), animal: t(`animal.${animal}`) });
  return award ?? { title, detail: t("podium.oneAndOnly") };
}
