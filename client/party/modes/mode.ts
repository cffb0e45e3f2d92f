import type { ComponentType } from "preact";
import type { GameResult } from "../../../src/protocol/game-result.ts";
import type {
  GameOverMessage,
  PlayerView,
  ResultsMessage,
  RoomMessage,
  RoundHeader,
} from "../../../src/protocol/messages.ts";
import type { Settings } from "../../../src/protocol/settings.ts";
import type { ScreenProps } from "../session/session.ts";

export type LeadInView = NonNullable<RoomMessage["leadIn"]>;

/** A mode is a way to run games: one game, a game night or a lesson. This part loads with every lobby, so it is small. */
export interface Mode {
  /** Says in the lobby what will be played, such as "Ghotidle, 5 rounds". */
  summary(room: RoomMessage): string;
  /** The round's name in full, such as "Round 2 of 5". */
  roundName(round: RoundHeader): string;
  /** The line under a player's name during a game, such as "30 points". */
  caption(me: PlayerView): string;
  /** `round` labels the phone's counter. The others label a host's buttons. */
  labels: Record<"round" | "next" | "last" | "again", string>;
  /** `leadInNews`, `resultsNews` and `endNews` are what a screen reader is told as each phase begins. */
  leadInNews(leadIn: LeadInView): string;
  resultsNews(results: ResultsMessage): string;
  endNews(result: GameResult): string;
  /** The reason for a pause that no host can end, as a phone and a TV put it. */
  heldUp?(room: RoomMessage): { phone: string; tv: string } | undefined;
  /** Whether a host is offered one of the room's own settings. */
  offers(setting: keyof Settings, settings: Settings): boolean;
  /** True if nothing may distract or hurry the players: no jingles, reactions or count of answers, and no TV seat. */
  isCalm?: true;
  /** Shows the games to come in the lobby, in place of one game's rules. */
  Plan?: ComponentType<{ room: RoomMessage }>;
  /** Links that stand beside a host's set-up buttons. */
  HostLinks?: ComponentType<ScreenProps>;
}

export interface LeadInProps {
  room: RoomMessage;
  leadIn: LeadInView;
}

export interface StandingsProps {
  room: RoomMessage;
  results: ResultsMessage;
  ownId?: string;
}

export interface OptionsProps {
  room: RoomMessage;
  /** The room's settings, with any changes that are still on their way. */
  settings: Settings;
  configure(change: Partial<Settings>): void;
}

/** The screens that a mode puts around its games. A phone loads them after its lobby. */
export interface ModeScreens {
  LeadIn: ComponentType<LeadInProps>;
  /** Gives the round's screen for someone who runs the game and does not play. */
  roundFor?(me: PlayerView | undefined): ComponentType<ScreenProps> | undefined;
  StarNews?: ComponentType<{ results: ResultsMessage; withStar?: boolean }>;
  Standings?: ComponentType<StandingsProps>;
  Ending: ComponentType<ScreenProps & { result: GameOverMessage }>;
  /** The mode's own part of the Options dialog. */
  Options?: ComponentType<OptionsProps>;
}
