// The Worker deals by `crypto.getRandomValues`, so replacing it here makes each test's deals repeat.
import { seededRandom } from "../random.ts";

let random = seededRandom(0);

export function setSeed(seed: number): void {
  random = seededRandom(seed);
}

crypto.getRandomValues = (numbers) => {
  for (const index of numbers.keys()) numbers[index] = random() * 2 ** 32;
  return numbers;
};
