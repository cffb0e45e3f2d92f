import type { JSX } from "preact";
import type { OptionalView } from "../../../src/protocol/game-views.ts";
import type {
  ChallengeMessage,
  DictationMessage,
  GameOverMessage,
  PlayerChallengeMessage,
  PlayerProgress,
  ResultsMessage,
  RoomMessage,
} from "../../../src/protocol/messages.ts";
import type { GameType, Settings } from "../../../src/protocol/settings.ts";
import type { StageSet } from "../../themes/theme.ts";
import type { ScreenProps, Session } from "../session/session.ts";
import type { Lazy } from "../session/updates.tsx";

/** A setting, as a host sees it: a stepper if it has choices, and otherwise a switch. */
export interface GameOption {
  setting: keyof Settings;
  /** Of a setting that is a list: the item that this switch puts in or takes out. The last one can't be taken out. */
  member?: string;
  label: string;
  detail?: string;
  choices?(room: RoomMessage): [value: Settings[keyof Settings], label: string][];
  /** Whether to show the option. It is hidden while it would do nothing. */
  applies?(settings: Settings): boolean;

  /** True if the option stands under More options. */
  folded?: true;
}

/** What a lobby knows of a game. Every phone loads this, so it imports no screen. */
export interface GameEntry<Game extends GameType = GameType> {
  name: string;
  tagline: string;
  /** A puzzle, and then its answer. */
  example: string[];
  steps: [string, string, string];
  stage: StageSet;
  /** For the picker: how many rounds it usually has, and about how long each takes. */
  length: { rounds: number; minutes(players: number): number };
  /** True if a child who is not reading yet gets a picture word in its place. */
  needsReading?: true;
  /** True if a player whose words are in another language gets a scramble in its place. */
  isInEnglish?: true;
  fewestPlayers: number;
  /** Whether a child with only the TV's remote can play it. */
  hasTvSeat: boolean;
  /** True if a round has stages. `Play` then stays up for a player who has finished, and answers are not counted. */
  hasStages?: true;
  /** True if a host's time for a round changes nothing in it. */
  keepsOwnTime?: true;
  /** Each player goes through many words, so a round has no answers to read out. */
  hasManyWords?: true;
  /** True if a player's phone must not show whether they were right. Its `Finished` then shows either way. */
  hidesVerdicts?: true;
  /** True if it is for the classroom, and so no part of a game night. */
  isForClass?: true;
  /** Says whom it can't be played without, if one player with a phone is not enough. */
  needs?: string;
  /** Announces its gold star, if that is earned by something other than everyone solving it. */
  goldStarNews?: string;
  options: GameOption[];
  screens: Lazy<GameScreens<Game>>;
}

/** Something to say aloud. It is in the screen's language, unless it names another. */
export interface Line {
  text: string;
  language?: string;
}

/** Which of its wordings a compère's line takes. */
export type Take = 1 | 2 | 3;

export interface PlayProps<Game extends GameType = GameType> {
  session: Session;
  challenge: PlayerChallengeMessage<Game>;
  /** A seat on the TV has arrows and OK, and no field to type in. */
  onTv?: boolean;
}

export interface TvRoundProps<Game extends GameType = GameType> {
  room: RoomMessage;
  challenge: ChallengeMessage<Game>;
  progress: PlayerProgress<Game>[];
  /** Who is waiting for a letter. */
  helpWanted?: string[];
  /** True while a device is passed round, so that not everyone has begun. */
  hasTurns?: boolean;
  /** A test's word, on a device that holds the key. */
  dictation?: DictationMessage;
  tvId?: string;
}

/** What a game draws. The frame around it (the clock, the standings, the host's buttons) is the same for all. */
export interface GameScreens<Game extends GameType = GameType> {
  /** The player's puzzle, for a screen reader. It is announced whenever it changes. */
  describe(challenge: PlayerChallengeMessage<Game>): string;
  /** Stays mounted for a round, through all of its puzzles and stages, until the player has finished. */
  Play(props: PlayProps<Game>): JSX.Element;
  /** What a player who has solved the round is told, in place of "Your answer is in!". */
  Finished?(props: { challenge: PlayerChallengeMessage<Game> }): JSX.Element;
  /** What the phone of a teacher, who is not playing, shows of a round. */
  Hosting?(props: TvRoundProps<Game>): JSX.Element;
  /** A test's last screen, in place of the podium. */
  Ending?(props: ScreenProps & { result: GameOverMessage }): JSX.Element;
  /** The heading of a player's results, in place of their place and points. */
  resultsHeading?(results: ResultsMessage<Game>, playerId: string): string;
  Reveal(props: { room: RoomMessage; results: ResultsMessage<Game>; playerId: string }): JSX.Element | null;
  /** The whole of the TV's stage. It must hide the puzzles during a pause. */
  TvRound(props: TvRoundProps<Game>): JSX.Element;
  TvReveal(props: { room: RoomMessage; results: ResultsMessage<Game> }): JSX.Element;
  /** A count for which the TV jingles as it rises, in a game of many small steps. */
  stepsIn?(progress: PlayerProgress<Game>[], challenge: ChallengeMessage<Game>, leftMs: number): number;
  /** True in a stage that is only watched, so that its clock neither ticks nor turns urgent. */
  isShowing?(challenge: OptionalView<Game, "stageView">): boolean;
  /** True in a stage where people must talk or listen, so that the music stops. */
  needsQuiet?(challenge: OptionalView<Game, "stageView">): boolean;
  /** What the room's speaker says as a stage begins. It must be on the screen too, which is its caption. */
  aloud?(challenge: OptionalView<Game, "stageView">, room: RoomMessage): Line | undefined;
  /** The compère's line about a round, in place of one about who solved it. */
  remark?(results: ResultsMessage<Game>, room: RoomMessage, take: Take): string | undefined;
  /** Acts out one of the entry's `steps`, from 0, in place of its `example` in tiles. */
  Example?(props: { step: number }): JSX.Element;
  /** The game's own buttons for a host, during a round and its results. */
  HostTools?(props: ScreenProps): JSX.Element | null;
  /** Shown in the phone's menu. */
  Preferences?(): JSX.Element;
}
