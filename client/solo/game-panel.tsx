import type { ComponentChildren, JSX } from "preact";
import { LANGUAGE } from "../ui/text.ts";
import styles from "./game-panel.module.css";

/** The green cloth in a wooden frame on which the solo pages lay their tiles. */
export function GamePanel({
  class: className,
  children,
}: {
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  return <div class={`${styles.panel} ${className ?? ""}`}>{children}</div>;
}

export type NamedFigures = [name: string, figure: number][];

/** Numbers over their names, sized by --figure-size. */
export function Figures({ figures }: { figures: NamedFigures }): JSX.Element {
  return (
    <dl class={styles.figures}>
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure.toLocaleString(LANGUAGE)}</dd>
        </div>
      ))}
    </dl>
  );
}
