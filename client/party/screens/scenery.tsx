import type { JSX } from "preact";
import { t } from "../../ui/text.ts";
import styles from "./scenery.module.css";
import { BOUGHS, BULB_COLORS, HOOKS, ornamentsFor, TREE_SIZE } from "./tree-shape.ts";

const SWAGS = 8;
/** Along one swag of wire: how far across, and how far the wire has dropped there. */
const BULBS_ON_A_SWAG = [0.17, 0.5, 0.83].map((across) => ({ across, drop: 4 * across * (1 - across) }));

const BULBS = Array.from({ length: SWAGS }, (_, swag) => swag)
  .flatMap((swag) =>
    BULBS_ON_A_SWAG.map(({ across, drop }) => ({ left: `${((swag + across) / SWAGS) * 100}%`, top: `${drop * 100}%` })),
  )
  .map((place, index) => ({
    ...place,
    color: BULB_COLORS[index % BULB_COLORS.length],
    animationDelay: `${-index * 0.7}s`,
  }));

const FLAKES = Array.from({ length: 28 }, () => ({
  left: `${Math.random() * 100}%`,
  fontSize: `${0.15 + Math.random() * 0.25}rem`,
  animationDuration: `${18 + Math.random() * 20}s`,
  animationDelay: `${-Math.random() * 38}s`,
}));

/** A string of lights, and slow snow. */
export function Scenery(): JSX.Element {
  return (
    <div class={styles.scenery} aria-hidden="true">
      {FLAKES.map((style, index) => (
        <i key={index} class={styles.flake} style={style} />
      ))}
      <div class={styles.lights}>
        <svg viewBox={`0 0 ${SWAGS * 2} 1`} preserveAspectRatio="none" aria-hidden="true">
          <path d={`M0 0${"q1 2 2 0".repeat(SWAGS)}`} vector-effect="non-scaling-stroke" />
        </svg>
        {BULBS.map((style, index) => (
          <i key={index} style={style} />
        ))}
      </div>
    </div>
  );
}

interface TreeProps {
  /** One for each bonus word. */
  ornaments?: number;
  stars: number;
  goldStars: number;
  /** The newest star flies in, in this colour. */
  arriving?: "gold" | "silver";
}

export function Tree({ stars, goldStars, ornaments = 0, arriving }: TreeProps): JSX.Element {
  // A full tree keeps the share of gold, and the newest star takes its last hook.
  const shown = Math.min(stars, HOOKS.length);
  const earlierGold = ((goldStars - Number(arriving === "gold")) * shown) / stars;
  const figures = [
    t("podium.treeStars", { count: stars, gold: goldStars }),
    ornaments > 0 && t("amount.ornaments", { count: ornaments }),
  ];
  return (
    <div class={styles.tree} role="img" aria-label={figures.filter(Boolean).join(", ")}>
      <svg viewBox={`0 0 ${TREE_SIZE.width} ${TREE_SIZE.height}`} aria-hidden="true">
        {BOUGHS.map(({ color, path }) => (
          <path key={path} d={path} fill={color} />
        ))}
        <path d="M33 40q20 8 31-7M23 68q30 12 50-8M13 96q42 14 67-11" class={styles.tinsel} />
      </svg>
      {ornamentsFor(ornaments).map(({ left, top, color }, index) => (
        <i key={`ornament ${index}`} class={styles.ornament} style={{ left: `${left}%`, top: `${top}%`, color }} />
      ))}
      {HOOKS.slice(0, stars).map(([left, top], index) => {
        const isNew = arriving !== undefined && index === shown - 1;
        const isGold = isNew ? arriving === "gold" : index < earlierGold;
        const style = { left: `${left}%`, top: `${top}%` };
        return (
          <i
            key={index}
            class={`${styles.star} ${isGold ? styles.gold : ""} ${isNew ? styles.arriving : ""}`}
            style={style}
          />
        );
      })}
    </div>
  );
}
