import type { Crown, GameResult, PastGame, TeamStanding } from "./game-result.ts";
import type { GameViews, OptionalView, PictureWordView } from "./game-views.ts";
import type { Aid, Level } from "./levels.ts";
import type { ListLabel } from "./pack.ts";
import type { Mark } from "./reports.ts";
import type { GameType, ModeName, Settings } from "./settings.ts";
import type { Reaction } from "./socket.ts";
import type { Text } from "./text.ts";
import type { ThemeName } from "./themes.ts";

export type Phase = "lobby" | "lead-in" | "round" | "results" | "podium";

export interface Timing {
  /** Null with no clock, and during a pause. */
  endsAt: number | null;
  remainingMs?: number;
  durationMs: number | null;
}

export interface PlayerView {
  id: string;
  name: string;
  tier: Level;
  score: number;
  online: boolean;
  host: boolean;
  /** Chooses the player's colour and animal. No two seats share one. */
  look: number;
  /** The language of the player's words, unless it is English. */
  language?: string;
  /** Holds the key. */
  owner?: true;
  standIn?: true;
  onTv?: true;
  sharesDevice?: true;
  /** Runs this game, or the one that is picked, without playing it. */
  teacher?: true;
  /** Someone is waiting for a host to hand them this seat. */
  claimed?: true;
  /** Sent only to this player and to hosts. */
  aids?: Aid[];
  /** From 1. */
  team?: number;
}

export interface JoinedMessage {
  type: "joined";
  playerId?: string;
  tvId?: string;
  /** Names the release that the room is running. A page of another one should reload. */
  build: string;
}

export interface RoomMessage {
  type: "room";
  phase: Phase;
  /** The mode of the game in play or on the podium, or else of the one that is picked. */
  mode: ModeName;
  paused: boolean;
  /** The pause is a test's own, and ends when a device with the key is back. */
  awaitsTeacher?: true;
  locked: boolean;
  /** The room is a class's, so only the key's holder can hand a seat to a new device, and nobody stands in. */
  needsKeyToAgree?: true;
  settings: Settings;
  /** Fewer than the settings ask for when the pack is short. */
  totalQuestions: number;
  customPackSize: number;
  /** The room's own list in play, whichever pack the settings name. */
  list?: ListLabel;
  stars: number;
  goldStars: number;
  /** Bonus words, in the rounds that have ended. */
  ornaments: number;
  players: PlayerView[];
  /** Those who have left the game in play or on the podium. What they earned stands. */
  left?: Pick<PlayerView, "id" | "name" | "look" | "score" | "team">[];
  tvs: { id: string; host: boolean; owner?: true }[];
  /** All that the family has earned, this game included. */
  tree: { stars: number; goldStars: number; ornaments: number };
  teams?: TeamStanding[];
  /** Someone has opened its league, though that may have closed since. */
  hasLeague?: true;
  /** Of a game night: the game of each round. */
  plan?: GameType[];
  /** Of a game night: about how long it takes. */
  minutes?: number;
  /** During a game night: the head start that each player's points have bought so far, from 0 to 1, by player id. */
  grid?: Record<string, number>;
  /** `readyIds` is there while the rules of a game that is new to the room wait, and lists who has sent `ready`. */
  leadIn?: Timing & { gameType: GameType; finale?: true; isNew?: true; readyIds?: string[] };
  /** The theme to show, with "auto" worked out. */
  theme: ThemeName;
  /** True in a room that has a class list, where players join by card. */
  needsCard?: true;
  /** True if the game that is picked can't be played on a shared device. */
  needsOwnDevices?: true;
}

export interface RoundHeader<Game extends GameType = GameType> extends Timing {
  gameType: Game;
  roundId: string;
  questionNumber: number;
  totalQuestions: number;
  /** In a game whose rounds have several stages: the one in play, from 1. */
  stageNumber?: number;
  /** Unscored, with a `questionNumber` of 0. */
  warmUp?: true;
  /** The round that decides a game night. */
  finale?: true;
}

export type ChallengeMessage<Game extends GameType = GameType> = RoundHeader<Game> &
  OptionalView<Game, "stageView"> & {
    type: "challenge";
    words: (GameViews[Game]["publicView"] & { difficulty: Level; playerIds: string[] })[];
    pictureWords?: (PictureWordView & OwnWordFor)[];
  };

interface OwnPlay {
  type: "player-challenge";
  difficulty: Level;
  solved: boolean;
  finished: boolean;
  place?: number;
  points?: number;
  passed?: true;
  /** Their own time is over, while others still have turns to take. `finished` is then true. */
  timeUp?: true;
  /** For a player who has had to wait for a shared device. */
  turn?: "playing" | "over";
  /** Has been given a letter, so that a solve scores 10. */
  helped?: true;
  /** Missing where no letter can be given. */
  help?: "offered" | "asked";
  /** Once finished, in a game that has bonus words: the letters to make them from, and how many have counted. */
  bonus?: { tiles: string[]; count: number };
}

export type PlayerChallengeMessage<Game extends GameType = GameType> = RoundHeader<Game> &
  OptionalView<Game, "stageView"> &
  GameViews[Game]["publicView"] &
  GameViews[Game]["playerView"] &
  OwnPlay & { pictureWord?: never };

/** Who has a word in place of the round's puzzle. It has no level if they are not reading yet. */
interface OwnWordFor {
  playerIds: string[];
  difficulty?: Level;
}

/** In place of the round's puzzle. `guide`, for a player who is not reading yet, is the tiles in their right order. */
export type PictureChallengeMessage = RoundHeader & PictureWordView & OwnPlay & { pictureWord: true; guide?: string[] };

export type AnswerMessage<Game extends GameType = GameType> = GameViews[Game]["verdict"] & {
  type: "answer-submitted";
  id: string;
  correct: boolean;
  place?: number;
  points?: number;
  helped?: true;
  reason?: string;
  message?: string;
};

export type PlayerProgress<Game extends GameType = GameType> = GameViews[Game]["tvProgress"] & {
  playerId: string;
  /** Never told in a test, which lists only those who have finished. */
  solved?: boolean;
  place?: number;
  passed?: true;
  helped?: true;
};

/** A turn is "called" while the device waits for its player's press, and "missed" if that never came. */
export type TurnState = "waiting" | "called" | "playing" | "over" | "missed";

export interface TurnView {
  playerId: string;
  state: TurnState;
  /** While called: the time left to press. While playing: their own clock. */
  timing?: Timing;
}

export interface ProgressMessage<Game extends GameType = GameType> {
  type: "progress";
  roundId: string;
  answered: number;
  total: number;
  /** For TVs: everyone whose play has begun. */
  players?: PlayerProgress<Game>[];
  /** For TVs, and players who have finished: who is waiting for a letter. */
  helpWanted?: string[];
  /** For TVs, and whoever was given them: each letter given, oldest first. With no `fromId`, the room gave it. */
  gifts?: { fromId?: string; toId: string }[];
  /** For TVs: this round's bonus words so far. */
  ornaments?: number;
  /** For a player in a race: the sleigh just in front. */
  ahead?: { playerId: string; distance: number };
  /** While a device is passed round: the stage, and each turn. A player is sent no puzzle until theirs has begun. */
  turns?: RoundHeader & { players: TurnView[] };
}

export interface BonusWordMessage {
  type: "bonus-word-judged";
  id: string;
  correct: boolean;
  reason?: "too-short" | "wrong-letters" | "same-word" | "not-a-word" | "repeat" | "too-many";
  message?: string;
}

/** To TVs, as it happens. It is not stored, so a TV that joins later is not sent it. */
export interface ReactionMessage {
  type: "reaction";
  playerId: string;
  reaction: Reaction;
}

export interface Placement {
  playerId: string;
  place: number;
  points: number;
  helped?: true;
}

export type RevealedAnswer<Game extends GameType = GameType> = GameViews[Game]["reveal"] & {
  difficulty: Level;
  answer: string;
  playerIds: string[];
};

export type ResultsMessage<Game extends GameType = GameType> = RoundHeader<Game> &
  OptionalView<Game, "roundResults"> & {
    type: "challenge-results";
    answers: RevealedAnswer<Game>[];
    placements: Placement[];
    points: Record<string, number>;
    teamStar: boolean;
    goldStar: boolean;
    /** As a game's turn in a night ends. */
    crown?: Crown;
    skipped?: true;
    /** After a round against the clock that had turns: each solver's own time, by player id. */
    solvedInMs?: Record<string, number>;
    /** Those for whom the round had stopped waiting. */
    absentIds?: string[];
    /** For a solver whose word is not the answer shown. */
    ownAnswer?: string;
    /** In a test, for the pupil alone. */
    own?: Mark;
    pictureAnswers?: (GameViews["word-scramble"]["reveal"] & OwnWordFor & { answer: string })[];
    /** Those that are fit to show. */
    bonusWords?: { playerId: string; words: string[] }[];
  };

export interface GameOverMessage extends GameResult {
  type: "game-over";
  /** The game, if it was a test. It then has no standings. */
  test?: GameType;
  /** After a test, for the pupil alone. */
  own?: { right: number; toPractise: string[] };
  /** After a test in which a word was dealt, for the key's holder. */
  reportId?: string;
}

export interface HistoryMessage {
  type: "history";
  gameCount: number;
  ornaments: number;
  stars: number;
  goldStars: number;
  /** Newest first. */
  games: PastGame[];
  wins: { name: string; wins: number }[];
  last?: GameResult;
}

export interface MovedSeat {
  playerId: string;
  /** Taken by name with no host's say, or won back by its first device. */
  how: "taken" | "won-back";
  at: number;
}

export interface HostInfoMessage {
  type: "host-info";
  /** Players and TVs, the latest first. */
  removed: { id: string; name: string }[];
  movedSeats: MovedSeat[];
}

/** A test's word, while it is being asked. Only a device that holds the key is sent it. */
export interface DictationMessage {
  type: "dictation";
  roundId: string;
  word: string;
  hint: string | null;
  /** The hint as the teacher wrote it, where it is a sentence that uses the word. */
  sentence?: string;
  language: string;
}

export interface ErrorMessage {
  type: "error";
  code: string;
  message: string;
  id?: string;
  /** With `name-taken`: the seat is offline, so `reclaim` may take it back. */
  reclaimable?: true;
  /** With `host-must-agree`: the seat is a host's, so the host link would open it at once. */
  wasHost?: true;
  /** With `room-not-found`: it was there until now. */
  erased?: true;
  /** With a fault on our side: how long to leave it. */
  retryAfterMs?: number;
}

/** Describes the present state, and is sent when its content changes for a viewer. */
export type ViewMessage =
  | JoinedMessage
  | RoomMessage
  | ChallengeMessage
  | PlayerChallengeMessage
  | PictureChallengeMessage
  | DictationMessage
  | ProgressMessage
  | ResultsMessage
  | GameOverMessage
  | HistoryMessage
  | HostInfoMessage;

export type Reply = AnswerMessage | BonusWordMessage | ErrorMessage;

type Unworded<Message> = Message extends Reply
  ? { [Name in keyof Message]: Name extends "message" ? Text | Message[Name] : Message[Name] }
  : never;

/** A reply as the rules give it, before its `message` is put into the reader's language. */
export type UnwordedReply = Unworded<Reply>;

export type ServerMessage = (ViewMessage & { now: number }) | Reply | ReactionMessage;
