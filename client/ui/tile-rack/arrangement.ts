export interface Arrangement {
  /** `order[position]` is the index of the letter that stands there. */
  order: readonly number[];
  /** Positions whose tiles never move. The others slide past them. */
  locked: readonly number[];
  /** How many of the movable tiles, from the left, the player has placed. */
  placed: number;
}

export function movablePositions({ order, locked }: Arrangement): number[] {
  return order.map((_, position) => position).filter((position) => !locked.includes(position));
}

/** Where the next placed tile will go. The rack's length once all are placed. */
export function nextPlace(rack: Arrangement): number {
  return movablePositions(rack)[rack.placed] ?? rack.order.length;
}

/** A tile moved in among the placed ones joins them, and one moved past them leaves them. */
export function moved(rack: Arrangement, from: number, to: number): Arrangement {
  const positions = movablePositions(rack);
  const [start, end] = [positions.indexOf(from), positions.indexOf(to)];
  if (start < 0 || end < 0) return rack;
  const tiles = rack.order.filter((_, position) => positions.includes(position));
  tiles.splice(end, 0, ...tiles.splice(start, 1));
  return {
    ...rack,
    order: rack.order.map((tile, position) => tiles[positions.indexOf(position)] ?? tile),
    placed: rack.placed - Number(start < rack.placed) + Number(end < rack.placed),
  };
}

/** Sends a tile to the next place, or takes a placed one back. */
export function tapped(rack: Arrangement, position: number): Arrangement {
  const positions = movablePositions(rack);
  if (!positions.includes(position)) return rack;
  const takingBack = position < nextPlace(rack);
  const to = positions[takingBack ? rack.placed - 1 : rack.placed] ?? position;
  return { ...moved(rack, position, to), placed: rack.placed + (takingBack ? -1 : 1) };
}

export function withoutLastPlaced(rack: Arrangement): Arrangement {
  return { ...rack, placed: Math.max(0, rack.placed - 1) };
}

/** `position` may fall between two tiles, or off either end. */
export function nearestMovable(rack: Arrangement, position: number): number {
  return movablePositions(rack).reduce((best, other) =>
    Math.abs(other - position) < Math.abs(best - position) ? other : best,
  );
}
