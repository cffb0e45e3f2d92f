import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { prefersStillness } from "../../ui/motion.ts";
import { SlidingWord } from "../../ui/sliding-word.tsx";
import type { TileTone } from "../../ui/tile.tsx";

const PAUSE_MS = { quick: 350, slow: 1200 };

interface RearrangingProps {
  from: string;
  to: string;
  tone?: TileTone;
  /** Leaves time to read the first word. */
  slowly?: boolean;
}

/** One word's tiles, which slide once into another. */
export function Rearranging({ from, to, tone, slowly }: RearrangingProps): JSX.Element {
  const [arrived, setArrived] = useState(prefersStillness);
  useEffect(() => {
    const timer = setTimeout(() => setArrived(true), slowly ? PAUSE_MS.slow : PAUSE_MS.quick);
    return () => clearTimeout(timer);
  }, [slowly]);
  return (
    <SlidingWord
      tiles={[...from.toUpperCase()]}
      shown={[...(arrived ? to : from).toUpperCase()]}
      label={`${from} becomes ${to}`}
      toneAt={() => tone}
    />
  );
}
