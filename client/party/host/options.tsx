import type { JSX } from "preact";
import { Fragment } from "preact";
import { LEVELS } from "../../../src/protocol/levels.ts";
import { type Settings, TEAM_COUNTS } from "../../../src/protocol/settings.ts";
import { THEMES } from "../../../src/protocol/themes.ts";
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/text.ts";
import type { GameOption } from "../games/game.ts";
import { choiceOf, gameOf, gamesIn } from "../games/registry.ts";
import { modeOf } from "../modes/registry.ts";
import { modeScreensOf } from "../modes/screens.ts";
import common from "../screens/common.module.css";
import type { ScreenProps } from "../session/session.ts";
import styles from "./host.module.css";

import { Switch, useWanted } from "./switch.tsx";

// Buttons only, since a TV's remote can't work a drop-down or a slider.

type Value = Settings[keyof Settings];
type Choices = [Value, string][];

const seconds = (...values: number[]): Choices => values.map((value) => [value, t("unit.seconds", { seconds: value })]);

export const REACTIONS_OPTION: GameOption = {
  setting: "reactions",
  label: t("option.reactions"),
  detail: t("option.reactionsDetail"),
  folded: true,
};

const ROOM_OPTIONS: GameOption[] = [
  {
    setting: "totalQuestions",
    label: t("option.rounds"),

    choices: () => Array.from({ length: 20 }, (_, at) => [at + 1, `${at + 1}`]),
  },
  {
    setting: "roundSeconds",
    label: t("option.time"),
    applies: ({ gameType }) => !choiceOf(gameType).games.every((game) => gameOf(game).keepsOwnTime),
    choices: () => [
      ["auto", t("option.usualTime")],
      ...seconds(15, 30, 45, 60, 90, 120, 180, 300, 600),
      [null, t("option.noClock")],
    ],
  },
  {
    setting: "tier",
    label: t("option.level"),

    choices: () => [
      [null, t("option.ownLevels")],
      ...LEVELS.map((level): Choices[0] => [level, t("option.allOnLevel", { level: t(`level.${level}.name`) })]),
    ],
  },
  {
    setting: "teams",
    label: t("option.teams"),

    choices: () => [
      [null, t("option.noTeams")],
      ...Array.from({ length: TEAM_COUNTS.max - TEAM_COUNTS.min + 1 }, (_, at): Choices[0] => [
        TEAM_COUNTS.min + at,
        t("option.teamCount", { count: TEAM_COUNTS.min + at }),
      ]),
    ],
  },
  {
    setting: "theme",
    label: t("option.theme"),
    choices: () => [
      ["auto", t("option.themeByDate")],
      ...THEMES.map((name): Choices[0] => [name, t(`theme.${name}.name`)]),
    ],
  },
  {
    setting: "help",
    label: t("option.help"),
    detail: t("option.helpDetail"),

    folded: true,
  },
  REACTIONS_OPTION,
  {
    setting: "standIn",
    label: t("option.standIn"),
    detail: t("option.standInDetail"),
    folded: true,
  },
  {
    setting: "resultsSeconds",
    label: t("option.results"),
    choices: () => [...seconds(3, 5, 8, 12, 20, 30, 60), [null, t("option.waitForMe")]],
    folded: true,
  },
];

interface StepperProps {
  label: string;
  value: Value;
  choices: Choices;
  onChange(value: Value): void;
}

function Stepper({ label, value, choices, onChange }: StepperProps): JSX.Element {
  const at = choices.findIndex(([choice]) => choice === value);
  function button(by: number, name: string, face: string): JSX.Element {
    const [next = null] = choices[(Math.max(0, at) + by + choices.length) % choices.length] ?? [];
    return <Button label={face} class="small" aria-label={name} onClick={() => onChange(next)} />;
  }
  return (
    <div class={styles.option} data-rapid>
      <span class={styles.label}>{label}</span>
      <span class={styles.stepper}>
        {button(-1, t("option.previous", { option: label }), "‹")}
        <output class={styles.value} aria-label={label}>
          {choices[at]?.[1] ?? String(value)}
        </output>
        {button(1, t("option.next", { option: label }), "›")}
      </span>
    </div>
  );
}

export function Options(props: ScreenProps): JSX.Element {
  const [wanted, setWanted] = useWanted<Partial<Settings>>(props.session);
  const settings = { ...props.room.settings, ...wanted };
  const { offers } = modeOf(props.room);
  const ModeOptions = modeScreensOf(props.room).Options;
  // An option that two games share stands under the first.
  const games = gamesIn(props.room).map(({ name, options }, index, all) => ({
    name,
    options: options.filter((option) => !all.slice(0, index).some((earlier) => earlier.options.includes(option))),
  }));

  function configure(change: Partial<Settings>): void {
    setWanted({ ...wanted, ...change });
    props.session.send({ type: "configure", settings: change });
  }

  function control({ setting, member, label, detail, choices }: GameOption): JSX.Element {
    const value = settings[setting];
    const onChange = (next: Value): void => configure({ [setting]: next });
    if (member && Array.isArray(value)) {
      const others = value.filter((item) => item !== member);
      const turn = (on: boolean): void => {
        if (on || others.length > 0) onChange((on ? [...others, member] : others) as Value);
        else props.session.warn(t("option.keepOne"));
      };
      return <Switch key={member} label={label} detail={detail} on={others.length < value.length} onChange={turn} />;
    }
    return choices ? (
      <Stepper key={setting} label={label} value={value} choices={choices(props.room)} onChange={onChange} />
    ) : (
      <Switch key={setting} label={label} detail={detail} on={value === true} onChange={onChange} />
    );
  }

  /** Among several games, each one's options stand under its name. */
  function grid(isFolded: boolean): JSX.Element {
    const shown = (options: GameOption[]): JSX.Element[] =>
      options
        .filter(({ folded = false, applies }) => folded === isFolded && applies?.(settings) !== false)
        .map(control);
    return (
      <div class={`stack ${styles.options}`}>
        {shown(ROOM_OPTIONS.filter(({ setting }) => offers(setting, settings)))}
        {games.map(({ name, options }) => (
          <Fragment key={name}>
            {games.length > 1 && shown(options).length > 0 && (
              <h3 class="muted">{t("option.inGame", { game: name })}</h3>
            )}
            {shown(options)}
          </Fragment>
        ))}
      </div>
    );
  }

  return (
    <>
      {grid(false)}
      {ModeOptions && <ModeOptions room={props.room} settings={settings} configure={configure} />}
      <details class={common.fold}>
        <summary>{t("option.more")}</summary>
        {grid(true)}
      </details>
    </>
  );
}
