import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Drawing, themeArt } from "./drawing.tsx";
import styles from "./scenes.module.css";
import { box, each, imageOf, spaced } from "./shapes.ts";

const STREAKS = each(spaced(0, 1, 18), (at) => box((at * 223) % 360, 6 + at * 10.7, 14 + (at % 4) * 8, 2, 1));
const PATCHES = imageOf([["#ffffff26", STREAKS]], 400, 200);

/** The theme's sky, hills and ground. It fills its parent, with the horizon at `--horizon` from the top, and hills 1em high. */
export function Landscape({ isMoving }: { isMoving?: boolean }): JSX.Element | null {
  const landscape = themeArt()?.landscape;
  const layers = useMemo(
    () => landscape && [landscape.far, landscape.near].map((layer) => imageOf(layer, 400, 100)),
    [landscape],
  );
  if (!landscape) return null;
  return (
    <div class={styles.landscape} data-moving={isMoving || undefined} aria-hidden="true">
      <div class={styles.sky} style={{ "--own-sky": `linear-gradient(${landscape.sky.join(" 35%, ")})` }}>
        <Drawing shapes={landscape.moon} width={100} height={100} />
        {layers?.map((backgroundImage, index) => (
          <i key={index} style={{ backgroundImage }} />
        ))}
      </div>
      <div
        class={styles.ground}
        style={{ background: `linear-gradient(${landscape.ground.join()})`, "--patches": PATCHES }}
      />
    </div>
  );
}
