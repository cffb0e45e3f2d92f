import { batch, signal } from "@preact/signals";
import { ENGLISH } from "../../../src/protocol/languages.ts";
import type { PlayerView, RoomMessage, ViewMessage } from "../../../src/protocol/messages.ts";
import { themeName } from "../../themes/registry.ts";
import { LANGUAGE } from "../../ui/text.ts";

export function isBetweenGames({ phase }: RoomMessage): boolean {
  return phase === "lobby" || phase === "podium";
}

/** Someone whom a result can name. A player who has left has no `online`. */
export type Person = Pick<PlayerView, "id" | "name" | "look" | "score" | "team"> & { online?: boolean };

/** The room's players, and those who have left this game, since what they earned stands. */
export function everyoneIn({ players, left = [] }: RoomMessage): Person[] {
  return [...players, ...left];
}

type View<Type extends ViewMessage["type"]> = Extract<ViewMessage, { type: Type }>;

/** The latest message of each type. Together they are all that a screen draws. */
export class RoomState {
  readonly joined = signal<View<"joined"> | null>(null);
  readonly room = signal<View<"room"> | null>(null);
  readonly challenge = signal<View<"challenge"> | null>(null);
  readonly playerChallenge = signal<View<"player-challenge"> | null>(null);
  readonly dictation = signal<View<"dictation"> | null>(null);
  readonly progress = signal<View<"progress"> | null>(null);
  readonly results = signal<View<"challenge-results"> | null>(null);
  readonly gameOver = signal<View<"game-over"> | null>(null);
  readonly history = signal<View<"history"> | null>(null);
  readonly hostInfo = signal<View<"host-info"> | null>(null);
  /** True if this screen was showing the game when it ended, until it has drawn the podium. */
  sawGameEnd = false;

  take(view: ViewMessage): void {
    if (view.type === "joined") this.joined.value = view;
    else if (view.type === "room") batch(() => this.#takeRoom(view));
    else if (view.type === "challenge") this.challenge.value = view;
    else if (view.type === "player-challenge") this.playerChallenge.value = view;
    else if (view.type === "dictation") this.dictation.value = view;
    else if (view.type === "progress") this.#takeProgress(view);
    else if (view.type === "challenge-results") this.results.value = view;
    else if (view.type === "game-over") this.gameOver.value = view;
    else if (view.type === "history") this.history.value = view;
    else if (view.type === "host-info") this.hostInfo.value = view;
  }

  /** When the present phase ends by itself, if it does. */
  get endsAt(): number | null {
    return (
      (this.challenge.value ?? this.playerChallenge.value ?? this.results.value ?? this.room.value?.leadIn)?.endsAt ??
      null
    );
  }

  #takeProgress(progress: View<"progress">): void {
    this.progress.value = progress;
    // After an outage, the room may be in a later round that this player sits out.
    const isStale = this.playerChallenge.value?.roundId !== progress.roundId;
    // A player whose turn has not begun is sent no puzzle, and must not be left with that of the last stage.
    const turn = progress.turns?.players.find(({ playerId }) => playerId === this.joined.value?.playerId);
    if (isStale || (turn && turn.state !== "playing" && turn.state !== "over")) this.playerChallenge.value = null;
  }

  #takeRoom(room: View<"room">): void {
    const { phase } = room;
    const before = this.room.value;
    if (before?.phase !== phase) this.sawGameEnd = phase === "podium" && before !== null && !isBetweenGames(before);
    this.room.value = room;
    themeName.value = room.mode === "practice" || room.mode === "test" ? "lesson" : room.theme;
    if (phase !== "round") this.challenge.value = this.playerChallenge.value = this.dictation.value = null;
    if (phase !== "results") this.results.value = null;
    if (phase !== "podium") this.gameOver.value = null;
  }
}

/** True if a language other than English is in use: on this screen, or for someone's words. */
export function hasOtherLanguage({ players }: RoomMessage): boolean {
  return LANGUAGE !== ENGLISH || players.some(({ language }) => language);
}
