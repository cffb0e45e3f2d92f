import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../ui/text.ts";
import { Switch } from "../host/switch.tsx";
import { effectsOn, musicOn, voiceOn } from "./switches.ts";

export function SoundSwitches(): JSX.Element {
  const row = (label: string, detail: string, setting: Signal<boolean>): JSX.Element => (
    <Switch label={label} detail={detail} on={setting.value} onChange={(on) => (setting.value = on)} />
  );
  return (
    <div class="stack">
      {row(t("sound.music"), t("sound.musicDetail"), musicOn)}
      {row(t("sound.effects"), t("sound.effectsDetail"), effectsOn)}
      {row(t("sound.voice"), t("sound.voiceDetail"), voiceOn)}
    </div>
  );
}
