import type { JSX } from "preact";
import { Fragment } from "preact";
import { LEVEL_LABELS, LEVELS } from "../../../src/protocol/levels.ts";
import { type Settings, TEAM_COUNTS } from "../../../src/protocol/settings.ts";
import { Button } from "../../ui/button.tsx";
import type { GameOption } from "../games/game.ts";
import { choiceOf, gamesIn } from "../games/registry.ts";
import common from "../screens/common.module.css";
import type { ScreenProps } from "../session/session.ts";
import styles from "./host.module.css";
import { NightList } from "./night-list.tsx";
import { Switch, useWanted } from "./switch.tsx";

// Buttons only, since a TV's remote can't work a drop-down or a slider.

type Value = Settings[keyof Settings];
type Choices = [Value, string][];

const seconds = (...values: number[]): Choices => values.map((value) => [value, `${value} s`]);

const isForFun = ({ gameType }: Settings): boolean => !choiceOf(gameType).isTest;
const asksWholeList = (settings: Settings): boolean => !isForFun(settings) && settings.pack === "custom";

export const REACTIONS_OPTION: GameOption = {
  setting: "reactions",
  label: "Reactions",
  detail: "Players can send faces to the TV",
  folded: true,
};

const ROOM_OPTIONS: GameOption[] = [
  {
    setting: "totalQuestions",
    label: "Rounds",
    applies: (settings) => settings.gameType !== "game-night" && !asksWholeList(settings),
    choices: () => Array.from({ length: 20 }, (_, at) => [at + 1, `${at + 1}`]),
  },
  {
    setting: "roundSeconds",
    label: "Time",
    choices: () => [["auto", "Usual"], ...seconds(15, 30, 45, 60, 90, 120, 180, 300, 600), [null, "No clock"]],
  },
  {
    setting: "tier",
    label: "Level",
    applies: (settings) => !asksWholeList(settings),
    choices: () => [
      [null, "Each their own"],
      ...LEVELS.map((level): Choices[0] => [level, `All ${LEVEL_LABELS[level].name}`]),
    ],
  },
  {
    setting: "teams",
    label: "Teams",
    applies: isForFun,
    choices: () => [
      [null, "None"],
      ...Array.from({ length: TEAM_COUNTS.max - TEAM_COUNTS.min + 1 }, (_, at): Choices[0] => [
        TEAM_COUNTS.min + at,
        `${TEAM_COUNTS.min + at} teams`,
      ]),
    ],
  },
  {
    setting: "help",
    label: "Help",
    detail: "A player who is stuck can ask for a letter",
    applies: isForFun,
    folded: true,
  },
  { ...REACTIONS_OPTION, applies: isForFun },
  {
    setting: "standIn",
    label: "Stand-in",
    detail: "A player may carry on if the host is away, unless there is a test, homework or a report",
    folded: true,
  },
  {
    setting: "resultsSeconds",
    label: "Results",
    choices: () => [...seconds(3, 5, 8, 12, 20, 30, 60), [null, "Wait for me"]],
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
    return <Button label={face} class="small" aria-label={`${label}: ${name}`} onClick={() => onChange(next)} />;
  }
  return (
    <div class={styles.option} data-rapid>
      <span class={styles.label}>{label}</span>
      {button(-1, "previous", "‹")}
      <output class={styles.value} aria-label={label}>
        {choices[at]?.[1] ?? String(value)}
      </output>
      {button(1, "next", "›")}
    </div>
  );
}

export function Options(props: ScreenProps): JSX.Element {
  const [wanted, setWanted] = useWanted<Partial<Settings>>(props.session);
  const settings = { ...props.room.settings, ...wanted };
  const { plan } = props.room;
  // An option that two games share stands under the first.
  const games = gamesIn(props.room).map(({ name, options }, index, all) => ({
    name,
    options: options.filter((option) => !all.slice(0, index).some((earlier) => earlier.options.includes(option))),
  }));

  function configure(change: Partial<Settings>): void {
    setWanted({ ...wanted, ...change });
    props.session.send({ type: "configure", settings: change });
  }

  function control({ setting, label, detail, choices, brings }: GameOption): JSX.Element {
    const value = settings[setting];
    const onChange = (next: Value): void => configure({ ...(next === true && brings), [setting]: next });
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
        {shown(ROOM_OPTIONS)}
        {games.map(({ name, options }) => (
          <Fragment key={name}>
            {games.length > 1 && shown(options).length > 0 && <h3 class="muted">In {name}</h3>}
            {shown(options)}
          </Fragment>
        ))}
      </div>
    );
  }

  return (
    <>
      {grid(false)}
      {plan && (
        <NightList chosen={settings.nightGames} plan={plan} onChange={(nightGames) => configure({ nightGames })} />
      )}
      <details class={common.fold}>
        <summary>More options</summary>
        {grid(true)}
      </details>
    </>
  );
}
