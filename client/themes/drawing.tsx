import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { theme, themeName } from "./registry.ts";
import type { Shapes, ThemeArt } from "./theme.ts";

const loaded = signal<Partial<Record<string, ThemeArt>>>({});
const asked = new Set<string>();

/** The present theme's drawings, once they have loaded. A game plays on without them. */
export function themeArt(): ThemeArt | undefined {
  const name = themeName.value;
  if (!asked.has(name)) {
    asked.add(name);
    theme.value.art().then(
      ({ art }) => (loaded.value = { ...loaded.value, [name]: art }),
      () => undefined,
    );
  }
  return loaded.value[name];
}

export function Drawing({
  shapes = [],
  width,
  height,
}: {
  shapes?: Shapes;
  width: number;
  height: number;
}): JSX.Element {
  return (
    <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {shapes.map(([color, path], index) => (
        <path key={index} d={path} fill={color} />
      ))}
    </svg>
  );
}
