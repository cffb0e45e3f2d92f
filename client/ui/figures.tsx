import type { JSX } from "preact";

/** Numbers under their names. The page lays them out. */
export function Figures({
  figures,
  class: className,
}: {
  figures: Record<string, number>;
  class?: string;
}): JSX.Element {
  return (
    <dl class={className}>
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure.toLocaleString("en")}</dd>
        </div>
      ))}
    </dl>
  );
}
