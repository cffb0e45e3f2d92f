import type { JSX } from "preact";
import type { ClassList, ClassPupil } from "../../../src/protocol/class.ts";
import { type Reply, useReply } from "../../net/use-request.ts";
import { reachNote, withoutScheme } from "../../party/session/address.ts";
import { Qr } from "../../ui/qr.tsx";
import { rich, t } from "../../ui/text.ts";
import styles from "./cards.module.css";
import paper from "./paper.module.css";
import { BackLink, PrintButton, Waiting } from "./parts.tsx";
import { askRoom, code, ROOM, shareableOrigin } from "./room.ts";

export type Register = ClassList & { origin: string };

/** The class list in order of name, with the address that its cards lead to. */
export function useRegister(): Reply<Register> {
  return useReply("", async () => {
    const [list, origin] = await Promise.all([askRoom("GET", `${ROOM}/pupils`), shareableOrigin()]);
    return { ...list, pupils: list.pupils.sort((a, b) => a.name.localeCompare(b.name)), origin };
  });
}

/** The card goes in the link's fragment, which a browser sends to no server. */
export function Card({ register, pupil }: { register: Register; pupil: ClassPupil }): JSX.Element {
  const page = `${register.origin}/card/${code}`;
  // The address breaks between its parts, and never inside the room's code.
  const address = (
    <b class={styles.address} translate={false}>
      <span>{withoutScheme(register.origin)}</span>
      <span>/card/{code}</span>
    </b>
  );
  return (
    <article class={styles.card} aria-label={pupil.name}>
      <Qr text={`${page}#${pupil.card}`} label={t("pupils.qrCode", { name: pupil.name })} />
      <div>
        <p class={styles.name} dir="auto" translate={false}>
          {pupil.name}
        </p>
        <p class={styles.className} dir="auto">
          {register.name}
        </p>
        <p>{rich("pupils.howToUseCard", { address })}</p>
        <p class={styles.code} translate={false}>
          {pupil.card}
        </p>
      </div>
    </article>
  );
}

/** Every pupil's card, or one pupil's. */
export function CardsScreen({ pupilId }: { pupilId: string }): JSX.Element {
  const reply = useRegister();
  const register = reply.value;
  if (!register) return <Waiting reply={reply} />;
  const pupils = register.pupils.filter(({ id }) => !pupilId || id === pupilId);
  return (
    <>
      <div class={`stack ${paper.onScreen}`}>
        <div class="row">
          <BackLink />
          <PrintButton />
        </div>
        <p>{t("pupils.aboutCards")}</p>
        {reachNote(register.origin) && <p class="notice">{reachNote(register.origin)}</p>}
      </div>
      <div class={styles.cards}>
        {pupils.map((pupil) => (
          <Card key={pupil.id} register={register} pupil={pupil} />
        ))}
      </div>
    </>
  );
}
