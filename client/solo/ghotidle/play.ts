import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { GUESS_LETTERS } from "../../../src/protocol/ghotidle.ts";
import type { GuessReply, RecordedGame } from "../../../src/protocol/profile.ts";
import { hasCode, messageOf } from "../../net/api.ts";
import { t } from "../../ui/text.ts";
import { type Draft, keepDraft, keptDraft, NO_DRAFT } from "../drafts.ts";
import { type Opened, playedOn } from "./open-game.ts";
import { fetchGame, fetchHint, retryWhileOffline, sendGuess } from "./requests.ts";

/** What the game says about the latest guess, where the board doesn't. */
interface Remark {
  text: string;
  tone: "plain" | "good" | "refused";
}

const TOO_SHORT: Remark = { text: t("ghotidle.guessNeedsAtLeast", { min: GUESS_LETTERS.min }), tone: "refused" };
const TOO_LONG: Remark = { text: t("ghotidle.guessAtMostMax", { max: GUESS_LETTERS.max }), tone: "plain" };
const OFFLINE: Remark = { text: t("ghotidle.noConnection"), tone: "plain" };

/** What to say about a judged guess. One sent again after a lost reply is a repeat to the server, but not to the player. */
function remarkOn({ guess, homophone }: GuessReply, before: RecordedGame): Remark | null {
  if (homophone) return { text: t("ghotidle.soundsRight"), tone: "good" };
  if (!before.rows.some((row) => row.guess === guess)) return null;
  return { text: t("ghotidle.youveAlreadyTriedGuess", { guess: guess.toUpperCase() }), tone: "plain" };
}

function remarkOnRefusal(error: unknown, guess: string): Remark {
  const isNonWord = hasCode(error, "not-a-word");
  return {
    text: isNonWord ? t("ghotidle.guessIsntOurWord", { guess: guess.toUpperCase() }) : messageOf(error),
    tone: "refused",
  };
}

export interface Play {
  game: ReadonlySignal<RecordedGame>;
  draft: ReadonlySignal<Draft>;
  remark: ReadonlySignal<Remark | null>;
  type(letter: string): void;
  erase(): void;
  enter(): void;
  askForHint(): Promise<void>;
  /** Sends a guess that was left waiting, and follows other devices, until the returned function is called. */
  connect(): () => void;
}

/** One game on this device. The server holds its rows; the draft is kept here until it has a verdict. */
export function createPlay(visit: Opened): Play {
  const opened = visit.game;
  const name = opened.date ?? String(opened.puzzle.id);
  const game = signal(opened);
  const draft = signal(NO_DRAFT);
  const remark = signal<Remark | null>(null);
  let stopSending: (() => void) | undefined;

  function show(nextDraft: Draft, nextRemark: Remark | null, nextGame = game.value): void {
    batch(() => {
      game.value = nextGame;
      draft.value = nextGame.status === "playing" ? nextDraft : NO_DRAFT;
      remark.value = nextRemark;
    });
    keepDraft(name, draft.value);
  }

  function edit(letters: string, nextRemark: Remark | null = null): void {
    if (!draft.value.entered) show({ letters, entered: false }, nextRemark);
  }

  async function catchUp(): Promise<void> {
    const before = game.value;
    if (document.hidden || draft.value.entered || before.status !== "playing") return;
    // Offline, the board stays as it is: the next guess's reply brings the whole game.
    const latest = await fetchGame(before.puzzle, before.date).catch(() => before);
    if (game.value === before && !draft.value.entered) show(draft.value, remark.value, latest);
  }

  function send(letters: string): void {
    const before = game.value;
    show({ letters, entered: true }, null);
    stopSending = retryWhileOffline<GuessReply>(() => sendGuess(before, letters, playedOn(visit, new Date())), {
      onReply: (reply) => show(NO_DRAFT, remarkOn(reply, before), reply.game),
      onOffline: () => show(draft.value, OFFLINE),
      onRefusal(error) {
        show({ letters, entered: false }, remarkOnRefusal(error, letters));
        if (hasCode(error, "game-over")) catchUp();
      },
    });
  }

  function type(letter: string): void {
    const { letters } = draft.value;
    if (letters.length < GUESS_LETTERS.max) edit(letters + letter);
    else edit(letters, TOO_LONG);
  }

  function enter(): void {
    const { letters, entered } = draft.value;
    if (letters.length < GUESS_LETTERS.min) edit(letters, TOO_SHORT);
    else if (!entered) send(letters);
  }

  async function askForHint(): Promise<void> {
    try {
      const latest = (await fetchHint(game.value)).game ?? game.value;
      // A guess may have been judged meanwhile, on this device or another.
      const newer = latest.rows.length > game.value.rows.length ? latest : game.value;
      show(draft.value, null, { ...newer, hint: latest.hint });
    } catch (error) {
      show(draft.value, { text: messageOf(error), tone: "refused" });
      if (hasCode(error, "game-over")) catchUp();
    }
  }

  function connect(): () => void {
    const { letters, entered } = keptDraft(name);
    const wasJudged = entered && opened.rows.some((row) => row.guess === letters);
    edit(wasJudged ? "" : letters);
    if (entered && draft.value.letters) enter();
    document.addEventListener("visibilitychange", catchUp);
    return () => {
      stopSending?.();
      document.removeEventListener("visibilitychange", catchUp);
    };
  }

  return { game, draft, remark, type, erase: () => edit(draft.value.letters.slice(0, -1)), enter, askForHint, connect };
}
