import { expect, test } from "vitest";
import { intrude } from "./simulation/intruder.ts";
import { RULES } from "./world.ts";

const ROOMS = Number(process.env.SIMULATED_ROOMS ?? 45);

function intrudeOnAll(rules = RULES) {
  for (let seed = 1; seed <= ROOMS; seed++) intrude(seed, { rules });
}

test("with only the code, a homework link or another's name, nobody learns what is private or changes what is not theirs", () => {
  expect(intrudeOnAll).not.toThrow();
});

/** The rules, on a room that has been changed just before each command. */
const forgetting = (change) => ({ ...RULES, step: (room, ...rest) => RULES.step(change(room), ...rest) });

test.each([
  [
    "a room that trusts a stranger",
    forgetting((room) => ({ ...room, seats: room.seats.map((seat) => ({ ...seat, hasPlayed: true })) })),
  ],
  [
    "a seat that forgets its first device",
    forgetting((room) => ({ ...room, seats: room.seats.map(({ firstHolder, ...seat }) => seat) })),
  ],
  [
    "a TV that is taken for the key's",
    {
      ...RULES,
      viewsOf:
        (...state) =>
        (who) =>
          RULES.viewsOf(...state)({ ...who, hasKey: true }),
    },
  ],
])("the intruder finds %s", (_, rules) => {
  expect(() => intrudeOnAll(rules)).toThrow(/the intruder (learnt|changed)/);
});
