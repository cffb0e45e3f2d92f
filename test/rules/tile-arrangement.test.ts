import * as fc from "fast-check";
import { expect, test } from "vitest";
import { movablePositions, moved, tapped, withoutLastPlaced } from "../../client/ui/tile-rack/arrangement.ts";

const racks = fc.integer({ min: 3, max: 16 }).chain((length) => {
  const tiles = [...Array(length).keys()];
  const order = fc.shuffledSubarray(tiles, { minLength: length });
  return fc.record({ order, locked: fc.subarray(tiles, { maxLength: length - 1 }), placed: fc.constant(0) });
});

test("no play loses a tile, moves a locked one or places more than there are", async () => {
  const position = fc.nat(16);
  const plays = fc.oneof(
    position.map((at) => (rack) => tapped(rack, at)),
    fc.tuple(position, position).map((ends) => (rack) => moved(rack, ...ends)),
    fc.constant(withoutLastPlaced),
  );
  const property = fc.property(racks, fc.array(plays, { maxLength: 30, size: "max" }), (start, sequence) => {
    const end = sequence.reduce((rack, play) => play(rack), start);
    expect([...end.order].sort()).toEqual([...start.order].sort());
    for (const at of start.locked) expect(end.order[at]).toBe(start.order[at]);
    expect(end.placed).toBeGreaterThanOrEqual(0);
    expect(end.placed).toBeLessThanOrEqual(movablePositions(end).length);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("tapping the tiles in any order spells them in that order", async () => {
  const property = fc.property(racks, (start) => {
    const movable = (rack) => movablePositions(rack).map((at) => rack.order[at]);
    const wanted = movable(start).sort((a, b) => a - b);
    const end = wanted.reduce((rack, tile) => tapped(rack, rack.order.indexOf(tile)), start);
    expect([movable(end), end.placed]).toEqual([wanted, wanted.length]);
  });
  await fc.assert(property, { seed: 2 });
});
