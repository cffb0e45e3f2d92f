import type { JSX } from "preact";
import { ANIMALS, COLORS, lookOf } from "../party/screens/looks.ts";
import { Avatar } from "../party/screens/players.tsx";
import { everyoneIn } from "../party/session/room-state.ts";
import type { ScreenProps } from "../party/session/session.ts";
import { t } from "../ui/text.ts";
import styles from "./animal-picker.module.css";

const LOOKS = Array.from({ length: Object.keys(ANIMALS).length * Object.keys(COLORS).length }, (_, look) => look);

/** Every animal. One that another player has comes in a different colour, so two children can both be the unicorn. */
export function AnimalPicker({ session, room, onPicked }: ScreenProps & { onPicked(): void }): JSX.Element {
  const own = session.me.value?.look ?? 0;
  const taken = new Set(everyoneIn(room).map(({ look }) => look));
  const offered = Object.keys(ANIMALS).flatMap((animal) =>
    animal === lookOf(own).animal
      ? own
      : (LOOKS.find((look) => lookOf(look).animal === animal && !taken.has(look)) ?? []),
  );

  function pick(look: number): void {
    if (look !== own) session.send({ type: "set-look", look });
    onPicked();
  }

  return (
    <div class={styles.animals}>
      {offered.map((look) => (
        <button
          key={look}
          type="button"
          aria-label={t(`animal.${lookOf(look).animal}`)}
          aria-pressed={look === own}
          onClick={() => pick(look)}
        >
          <Avatar player={{ look }} />
        </button>
      ))}
    </div>
  );
}
