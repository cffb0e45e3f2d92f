import type { JSX } from "preact";
import "./scenery.css";

const BULB_COLORS = ["#f5c451", "#e2556e", "#8fe3a6", "#a9e2ff"];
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
    <div class="scenery" aria-hidden="true">
      {FLAKES.map((style, index) => (
        <i key={index} class="flake" style={style} />
      ))}
      <div class="lights">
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
