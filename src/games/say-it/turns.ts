// A round of Say It: each speaker in turn gets ready, and then speaks.
import type { SayItStyle, Turn } from "../../protocol/say-it.ts";
import type { DealContext, PlayerInfo, RoundData, Stage } from "../game-rules.ts";
import { pick, shuffled } from "../random.ts";
import { type Card, nextCard } from "./cards.ts";

const SECONDS = { ready: 30, passing: 15, speak: 40 };
export const MOST_SPEAKERS = 8;

/** A card that the speaker has finished with. With no `guesserId`, it was skipped. */
export interface Played {
  card: Card;
  wordNumber: number;
  guesserId?: string;
}

export interface Shared {
  stage: "ready" | "speak";
  speakerId: string;
  style: SayItStyle;
  /** The speakers who are still to come, in turn. */
  waitingIds: string[];
  /** The turns that are over, and how many speakers were passed over. */
  turns: Turn[];
  passedCount: number;
  /** The card in play, its number in this turn, and the turn's earlier cards. */
  card?: Card;
  wordNumber: number;
  played: Played[];
  /** Every card that the round has dealt. */
  dealt: Pick<Card, "deck" | "word">[];
  record: number;
}

export interface SayIt {
  type: "say-it";
  puzzle: { team?: number; pictureOnly?: true };
  /** Set once the speaker has pressed Go. */
  state: { isReady: true };
  shared: Shared;
  /** The family's best round, and its speakers from the one who spoke longest ago. */
  memory: { record: number; speakerIds: string[] };
}

type Context = DealContext<SayIt>;

export function sharedOf({ shared }: RoundData<SayIt>): Shared {
  if (!shared) throw new RangeError("A round has no stage");
  return shared;
}

/** A TV can't keep a secret, and a bot has no voice, so they only guess. */
export function canSpeak({ onTv, isBot }: PlayerInfo): boolean {
  return !onTv && !isBot;
}

/** The turn in play, as everyone may see it. */
export function turnOf({ speakerId, style, played }: Shared): Turn {
  const got = played.flatMap(({ card: { word, language, picture }, guesserId }) =>
    guesserId ? { word, language, picture, guesserId } : [],
  );
  return { speakerId, style, got };
}

/** Every turn that has begun, one that a host cut short included. */
export function turnsOf(shared: Shared): Turn[] {
  return shared.stage === "speak" ? [...shared.turns, turnOf(shared)] : shared.turns;
}

export function totalOf(shared: Shared): number {
  return turnsOf(shared).reduce((sum, { got }) => sum + got.length, 0);
}

/** Puts the speaker's next card in play. */
export function withNextCard(shared: Shared, context: Context): Shared {
  const speaker = context.players.find(({ id }) => id === shared.speakerId);
  const used = shared.dealt.map(({ word }) => word.toLowerCase());
  const card = speaker && nextCard(speaker, shared.style, used, context);
  const dealt = card ? [...shared.dealt, { deck: card.deck, word: card.word }] : shared.dealt;
  return { ...shared, card, dealt, wordNumber: shared.wordNumber + 1 };
}

/**
 * The next speaker gets ready, in another style than the last if the host allows one. Phones sleep while their players
 * shout, so one who is away keeps their place in line, and is called once nobody else is left.
 */
function readyStage(
  before: Omit<Shared, "speakerId" | "stage">,
  { players, options, random }: Context,
): Stage<SayIt> | undefined {
  const waiting = before.waitingIds.flatMap((id) => players.find((player) => player.id === id) ?? []).filter(canSpeak);
  const speaker = waiting.find(({ isAway }) => !isAway) ?? waiting[0];
  if (!speaker || players.length < 2) return undefined;
  const waitingIds = waiting.filter((other) => other !== speaker).map(({ id }) => id);
  const others = options.sayItStyles.filter((style) => style !== before.turns.at(-1)?.style);
  const style = pick(others.length > 0 ? others : options.sayItStyles, random);
  const shared = { ...before, speakerId: speaker.id, waitingIds, style, card: undefined, wordNumber: 0, played: [] };
  return {
    seconds: SECONDS.ready + (speaker.sharesDevice ? SECONDS.passing : 0),
    isWait: true,
    shared: { ...shared, stage: "ready" },
  };
}

/** Those who spoke longest ago go first, so whoever a full round left out begins the next. Teams take turns, and whoever is away goes last. */
function speakersOf({ players, memory, random }: Context): string[] {
  const spokeAt = ({ id }: PlayerInfo): number => memory?.speakerIds.indexOf(id) ?? -1;
  const awayLast = (a: PlayerInfo, b: PlayerInfo): number => Number(a.isAway ?? 0) - Number(b.isAway ?? 0);
  const due = shuffled(players.filter(canSpeak), random).sort((a, b) => awayLast(a, b) || spokeAt(a) - spokeAt(b));
  const placeInTeam = (player: PlayerInfo): number => due.filter(({ team }) => team === player.team).indexOf(player);
  return due
    .toSorted((a, b) => awayLast(a, b) || placeInTeam(a) - placeInTeam(b))
    .slice(0, MOST_SPEAKERS)
    .map(({ id }) => id);
}

export function deal(context: Context): Stage<SayIt> | undefined {
  const start = { turns: [], passedCount: 0, wordNumber: 0, played: [], dealt: [], style: "describe" as const };
  return readyStage({ ...start, waitingIds: speakersOf(context), record: context.memory?.record ?? 0 }, context);
}

/** A speaker who never presses Go is passed over, and so is one whose seat has moved to a TV. */
export function nextStage(round: RoundData<SayIt>, context: Context): Stage<SayIt> | undefined {
  const shared = sharedOf(round);
  if (shared.stage === "speak") return readyStage({ ...shared, turns: turnsOf(shared) }, context);
  const mayBegin = context.players.some((player) => player.id === shared.speakerId && canSpeak(player));
  if (!mayBegin || !round.attempts[shared.speakerId]?.state)
    return readyStage({ ...shared, passedCount: shared.passedCount + 1 }, context);
  return { seconds: SECONDS.speak, shared: withNextCard({ ...shared, stage: "speak" }, context) };
}
