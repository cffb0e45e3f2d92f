import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ENGLISH, LANGUAGES } from "../../../src/protocol/languages.ts";
import { RoomDialog } from "../../party/screens/alerts.tsx";
import { needsOf, READERS, type Reader, wordingOf } from "../../party/screens/newcomer.tsx";
import { nameTakenNote, SLOW_AFTER_MS } from "../../party/screens/status.tsx";
import type { ScreenProps, Session } from "../../party/session/session.ts";
import { announce } from "../../ui/announce.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { LanguageChoices } from "../../ui/language-picker.tsx";
import { Problem } from "../../ui/notices.tsx";
import { t } from "../../ui/text.ts";
import { useAfter } from "../../ui/timing.ts";
import { askForSeat, awaitSeat, seatsHere, welcome } from "./company.ts";
import styles from "./sharing.module.css";

function Asking({ asked }: { asked: Session }): JSX.Element {
  const isSlow = useAfter(SLOW_AFTER_MS);
  return (
    <p class="muted" role="status">
      {asked.outage.value ?? (isSlow ? t("status.stillTrying") : t("joining.inProgress"))}
    </p>
  );
}

function whyRefused(asked: Session | null): string | undefined {
  const refusal = asked?.refusal.value;
  if (!asked || !refusal) return undefined;
  if (refusal.code === "room-full") return t("joining.askForSpace", { reason: refusal.message });
  if (refusal.code !== "name-taken") return refusal.message;
  return refusal.reclaimable || asked.asksForSeat ? nameTakenNote(asked) : t("sharing.nameTaken");
}

/** A name and one tap, as on the join form. */
export function AddPlayer({ session, room, onClose }: ScreenProps & { onClose(): void }): JSX.Element {
  const [name, setName] = useState("");
  const [language, setLanguage] = useState(seatsHere.value[0]?.me.value?.language ?? ENGLISH);
  const [asked, setAsked] = useState<Session | null>(null);
  const [remark, setRemark] = useState<string>();
  const reader = useRef<Reader>("middle");
  const field = useRef<HTMLInputElement>(null);
  const seated = asked?.me.value;
  const refusal = asked?.refusal.value;

  useEffect(() => field.current?.focus(), []);
  useLayoutEffect(() => () => void (asked && awaitSeat(asked)), [asked]);
  useLayoutEffect(() => {
    if (!asked || !seated) return;
    welcome(asked);
    announce(t("sharing.added", { name: seated.name }));
    onClose();
  }, [seated?.id]);

  function ask(chosen: Reader, reclaim?: true): void {
    if (asked && !refusal) return;
    reader.current = chosen;
    const problem = !name.trim() ? t("sharing.needsName") : session.connected.value ? undefined : t("failure.offline");
    setRemark(problem);
    setAsked(problem ? null : askForSeat({ name, language, reclaim, ...needsOf(chosen) }));
    if (!name.trim()) field.current?.focus();
  }

  return (
    <RoomDialog session={session} room={room} title={t("sharing.add")} onClose={onClose}>
      {room.needsOwnDevices && refusal?.code !== "needs-own-devices" && (
        <p class="notice">{t("sharing.needsOwnDevices")}</p>
      )}
      <TextField
        label={t("sharing.theirName")}
        value={name}
        onValue={setName}
        inputRef={field}
        dir="auto"
        maxLength={300}
        autocapitalize="words"
      />
      <Problem message={remark ?? whyRefused(asked)} />
      {asked && !refusal && <Asking asked={asked} />}
      {refusal?.reclaimable && <Button label={t("joining.takeSeatBack")} onClick={() => ask(reader.current, true)} />}
      <fieldset>
        <legend class={styles.legend}>{t("joinForm.whoIsPlaying")}</legend>
        <div class={styles.readers}>
          {READERS.map((each) => (
            <Button key={each} {...wordingOf(each)} class="primary" onClick={() => ask(each)} />
          ))}
        </div>
      </fieldset>
      <LanguageChoices
        legend={t("language.ofPlayersWords")}
        tags={LANGUAGES}
        chosen={language}
        onChoose={setLanguage}
      />
    </RoomDialog>
  );
}
