import { LeadIn } from "../../screens/lead-in.tsx";
import { Podium } from "../../screens/podium/podium.tsx";
import { Standings, StarNews } from "../../screens/scores.tsx";
import type { ModeScreens } from "../mode.ts";

export const single: ModeScreens = { LeadIn, StarNews, Standings, Ending: Podium };
