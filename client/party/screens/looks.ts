// biome-ignore format: a table reads better in rows
export const ANIMALS = {
  fox: "🦊", penguin: "🐧", bear: "🐻", owl: "🦉", rabbit: "🐰", deer: "🦌", panda: "🐼",
  frog: "🐸", lion: "🦁", octopus: "🐙", koala: "🐨", tiger: "🐯", unicorn: "🦄", turtle: "🐢",
  bee: "🐝", whale: "🐳", dog: "🐶", cat: "🐱", mouse: "🐭", butterfly: "🦋", dolphin: "🐬",
  ladybird: "🐞", elephant: "🐘", crab: "🦀", chipmunk: "🐿",
};

// biome-ignore format: a table reads better in rows
export const COLORS = {
  blue: "#a9e2ff", peach: "#ffb59e", green: "#b4e8ae", purple: "#dcc2ff",
  pink: "#ffc2d9", yellow: "#ffe699", mint: "#9be8dc", violet: "#b9c6ff",
};

function keyAt<Table extends object>(table: Table, index: number): keyof Table {
  const keys = Object.keys(table);
  return keys[index % keys.length] as keyof Table;
}

/** Turns a player's `look` number into an animal and a colour. The first 200 numbers each give a different pair. */
export function lookOf(look: number): { animal: keyof typeof ANIMALS; color: keyof typeof COLORS } {
  return { animal: keyAt(ANIMALS, look), color: keyAt(COLORS, look) };
}
