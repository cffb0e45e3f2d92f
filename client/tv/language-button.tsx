import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { RoomDialog } from "../party/screens/alerts.tsx";
import type { ScreenProps } from "../party/session/session.ts";
import { Button } from "../ui/button.tsx";
import { LanguagePicker } from "../ui/language-picker.tsx";
import { t } from "../ui/text.ts";

export function LanguageButton(props: ScreenProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button label="🌐" class="quiet" aria-label={t("common.language")} onClick={() => setOpen(true)} />
      {isOpen && (
        <RoomDialog {...props} title={t("common.language")} onClose={() => setOpen(false)}>
          <LanguagePicker />
        </RoomDialog>
      )}
    </>
  );
}
