import type { JSX } from "preact";
import { Drawing, themeArt } from "../../themes/drawing.tsx";
import { Landscape } from "../../themes/landscape.tsx";
import type { Place, StageSet } from "../../themes/theme.ts";
import { t } from "../../ui/text.ts";
import { dotsFor, KEEPSAKE_SIZE, starPlaces } from "./keepsake-places.ts";
import styles from "./scenery.module.css";
import { setImage } from "./sets.ts";

const SWAGS = 8;

/** Where each piece hangs, three to a swag of string. */
const HOOKS = Array.from({ length: SWAGS * 3 }, (_, index) => {
  const across = ((index % 3) + 0.5) / 3;
  return {
    left: `${((index + 0.5) / 3 / SWAGS) * 100}%`,
    top: `${400 * across * (1 - across)}%`,
    transform: `rotate(${(0.5 - across) * 30}deg)`,
  };
});

const DRIFTERS = Array.from({ length: 16 }, (_, index) => ({
  left: `${(index * 61.8) % 100}%`,
  fontSize: `${0.8 + (index % 5) * 0.3}rem`,
  animationDuration: `${22 + ((index * 7) % 20)}s`,
  animationDelay: `${-index * 5.3}s`,
}));

/** What lies behind a page: a game's set, or else the theme's landscape, and the theme's garland over either. */
export function Scenery({ set }: { set?: StageSet }): JSX.Element {
  const { garland = [], drift } = themeArt() ?? {};
  return (
    <div class={styles.scenery} aria-hidden="true">
      {set ? (
        <div key={set.pattern} class={styles.set} style={{ backgroundImage: setImage(set.pattern) }} />
      ) : (
        <div class={styles.view}>
          <Landscape />
        </div>
      )}
      {!set && drift && drift.pieces.length > 0 && (
        <div class={styles.drift} data-way={drift.way}>
          {DRIFTERS.map((style, index) => (
            <i key={index} style={style}>
              <Drawing shapes={drift.pieces[index % drift.pieces.length]} width={20} height={20} />
            </i>
          ))}
        </div>
      )}
      {garland.length > 0 && (
        <div class={styles.garland}>
          <svg viewBox={`0 0 ${SWAGS * 2} 1`} preserveAspectRatio="none" aria-hidden="true">
            <path d={`M0 0${"q1 2 2 0".repeat(SWAGS)}`} vector-effect="non-scaling-stroke" />
          </svg>
          {HOOKS.map((style, index) => (
            <i key={index} style={style}>
              <Drawing shapes={garland[index % garland.length]} width={20} height={24} />
            </i>
          ))}
        </div>
      )}
    </div>
  );
}

interface KeepsakeProps {
  /** One dot for each bonus word. */
  ornaments?: number;
  stars: number;
  goldStars: number;
  /** The newest star flies in, in this colour. */
  arriving?: "gold" | "silver";
}

function styleAt([across, down]: Place): { left: string; top: string } {
  return { left: `${(100 * across) / KEEPSAKE_SIZE.width}%`, top: `${(100 * down) / KEEPSAKE_SIZE.height}%` };
}

/** The family's stars, on whatever gathers them in this theme. */
export function Keepsake({ stars, goldStars, ornaments = 0, arriving }: KeepsakeProps): JSX.Element {
  const art = themeArt()?.keepsake;
  const places = art ? starPlaces(art, stars) : [];
  // A full keepsake keeps the share of gold, and the newest star takes its last place.
  const earlierGold = ((goldStars - Number(arriving === "gold")) * places.length) / stars;
  return (
    <div class={styles.keepsake} role="img" aria-label={t("podium.teamStars", { count: stars })}>
      <Drawing shapes={art?.shapes} {...KEEPSAKE_SIZE} />
      {art &&
        dotsFor(art, ornaments).map(({ place, color }, index) => (
          <i key={`dot ${index}`} class={styles.dot} style={{ ...styleAt(place), color }} />
        ))}
      {places.map((place, index) => {
        const isNew = arriving !== undefined && index === places.length - 1;
        const isGold = isNew ? arriving === "gold" : index < earlierGold;
        return (
          <i
            key={index}
            class={`${styles.star} ${isGold ? styles.gold : ""} ${isNew ? styles.arriving : ""}`}
            style={styleAt(place)}
          />
        );
      })}
    </div>
  );
}
