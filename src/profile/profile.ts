import { DurableObject } from "cloudflare:workers";
import type { Env, Remote } from "../env.ts";
import type { Puzzle } from "../games/ghotidle/puzzle.ts";
import {
  advanceRun,
  answerWord,
  bestScore,
  FIRST_RUN,
  nextWord,
  type RunState,
  viewRun,
} from "../games/nag-a-ram/run.ts";
import { secureRandom } from "../games/random.ts";
import { CLIMB_BOARD, openBoards, withTimeout } from "../leaderboard/boards.ts";
import type { League } from "../league/league.ts";
import { named } from "../league/names.ts";
import { placesOf } from "../league/places.ts";
import type { BoardId } from "../protocol/leaderboard.ts";
import type { LeagueLabel } from "../protocol/league.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { AnswerReply, AnswerRequest, NextWordRequest, Run } from "../protocol/nag-a-ram.ts";
import type {
  GameHistory,
  GuessReply,
  GuessRequest,
  ProfileExport,
  ProfileSummary,
  RecordedGame,
  Stats,
} from "../protocol/profile.ts";
import { isRefusal, type Refusal, refusal } from "../protocol/refusal.ts";
import { text } from "../protocol/text.ts";
import type {
  ReviewReply,
  ReviewRequest,
  SavedWord,
  SaveWordRequest,
  Vocabulary,
  VocabularyPage,
} from "../protocol/vocabulary.ts";
import { hashSecret } from "../secrets.ts";
import type { CheckedName } from "../words/names.ts";
import { GhotidleGames } from "./ghotidle-games.ts";
import { statsOf } from "./history.ts";
import { Leagues } from "./leagues.ts";
import { boardResultsOf, Outbox } from "./outbox.ts";
import { type Destination, type Player, Records } from "./records.ts";
import { SavedWords } from "./saved-words.ts";
import { loadScheduler } from "./schedule.ts";

const WINS_BEFORE_RECOVERY_OFFER = 3;
const ERASED = refusal(409, "erased", text("refused.thisProfileHasBeenErased"));
const TOO_MANY_LEAGUES = refusal(
  409,
  "too-many-leagues",
  text("refused.tooManyLeagues", { leaguesPerProfile: LIMITS.leaguesPerProfile }),
);

function wordReply(word: SavedWord | Refusal, now = Date.now()): ReviewReply | Refusal {
  return isRefusal(word) ? word : { word, now };
}

/** One player's solo play. Each method reads and writes in one synchronous stretch, and only then calls a board. */
export class Profile extends DurableObject<Env> {
  readonly #records = new Records(this.ctx.storage.kv);
  readonly #games = new GhotidleGames(this.#records);
  readonly #words = new SavedWords(this.#records);
  readonly #leagues = new Leagues(this.#records);
  readonly #outbox = new Outbox(this.ctx, this.env, this.#records);

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    void this.#outbox.restoreAlarm();
  }

  exists(): boolean {
    return this.#records.get("player") !== undefined;
  }

  summary(): Omit<ProfileSummary, "nameRemoved"> {
    const player = this.#records.get("player");
    const wins = this.#games.history().wins + this.#run(Date.now()).wordsSolved;
    const leagues = this.leagues().length;
    return {
      exists: player !== undefined,
      name: player?.name ?? null,
      createdAt: player?.createdAt ?? null,
      wins,
      savedWords: this.#words.count(),
      leagues,
      offerRecovery: (wins >= WINS_BEFORE_RECOVERY_OFFER || leagues > 0) && !player?.recoveryOffered,
    };
  }

  stats(today?: string, hour?: number): Omit<Stats, "leaderboard"> {
    const now = Date.now();
    const run = this.#run(now);
    return {
      name: this.#records.get("player")?.name ?? null,
      ghotidle: statsOf(this.#games.history(), now, today, hour),
      nagARam: { best: bestScore(run), bestClimb: run.bestClimb?.score ?? 0 },
    };
  }

  exportJson(language: string): string {
    const now = Date.now();
    const run = this.#run(now);
    const { ghotidle, nagARam } = this.stats();
    return JSON.stringify({
      version: 1,
      exportedAt: now,
      profile: this.summary(),
      ghotidle: { stats: ghotidle, games: this.#records.games() },
      nagARam: { run: viewRun(run, now), bestClimb: nagARam.bestClimb, wordsSeen: Object.values(run.deck.seen).flat() },
      words: this.#words.all(),
      removedWords: this.#words.removed(),
      leagues: this.#leagues.all().map((label) => named(label, language)),
    } satisfies ProfileExport);
  }

  noteRecoveryOffered(): void {
    const player = this.#records.get("player");
    if (player && !player.recoveryOffered) this.#records.put("player", { ...player, recoveryOffered: true });
  }

  async register(name: string, mustExist = false): Promise<Refusal | undefined> {
    const refused = this.#refusalIfErased(mustExist);
    if (refused) return refused;
    this.#records.put("player", { ...this.#ensurePlayer(), name });
    await this.#tell(this.#boards());
  }

  async leaveBoards(): Promise<void> {
    const player = this.#records.get("player");
    if (!player?.name) return;
    const boards = this.#boards();
    this.#records.put("player", { ...player, name: null });
    await this.#tell(boards);
  }

  async erase(): Promise<void> {
    const boards: Destination[] = [];
    try {
      boards.push(...this.#leagues.destinations());
      boards.push(...this.#boards(), ...this.#outbox.waiting());
    } catch {
      // Rows that can't be read can't say which boards and leagues hold the name.
      const places = await placesOf(this.env, this.ctx.id.toString()).places();
      boards.push(...openBoards(Date.now()), ...places.map((league) => ({ league })));
    }
    this.#records.deleteAll();
    await (boards.length > 0 ? this.#tell(boards) : this.#outbox.settle());
  }

  leagues(): LeagueLabel[] {
    return this.#leagues.all();
  }

  joinLeague(
    id: string,
    name: CheckedName,
    { founding, mustExist }: { founding?: LeagueLabel; mustExist: boolean },
  ): Promise<Refusal | undefined> {
    return this.#enterLeague(founding ?? { id, name: "" }, mustExist, (league, player) =>
      league.join(player, name, founding),
    );
  }

  /** Takes over another profile's place in a league. The caller has shown that profile's token too. */
  takeLeaguePlace(label: LeagueLabel, fromPlayer: string): Promise<Refusal | undefined> {
    return this.#enterLeague(label, true, (league, player) => league.move(fromPlayer, player));
  }

  /** The league is noted before it is asked, so that an erasure reaches it even if its reply never comes. */
  async #enterLeague(
    expected: LeagueLabel,
    mustExist: boolean,
    ask: (league: DurableObjectStub<League>, player: string) => Promise<LeagueLabel | Refusal>,
  ): Promise<Refusal | undefined> {
    const { id } = expected;
    const hasNoRoom = (): boolean => !this.#leagues.has(id) && this.leagues().length >= LIMITS.leaguesPerProfile;
    if (hasNoRoom()) await this.checkLeagues();
    const refused = this.#refusalIfErased(mustExist) ?? (hasNoRoom() ? TOO_MANY_LEAGUES : undefined);
    if (refused) return refused;
    this.#ensurePlayer();
    if (!this.#leagues.has(id)) this.#leagues.remember(expected);
    this.#outbox.add([{ league: id }], Date.now());
    this.#outbox.joining.add(id);
    try {
      const label = await ask(this.env.LEAGUES.getByName(id), this.ctx.id.toString());
      if (isRefusal(label)) return label;
      if (this.#leagues.has(id)) this.#leagues.remember(label);
    } finally {
      this.#outbox.joining.delete(id);
      await this.#tell([{ league: id }]);
    }
  }

  async leaveLeague(id: string): Promise<void> {
    this.#leagues.forget(id);
    await this.#tell([{ league: id }]);
  }

  /** Drops those that have closed, or have removed this player. */
  async checkLeagues(): Promise<void> {
    await this.#tell(this.#leagues.destinations());
  }

  run(): Run {
    const now = Date.now();
    return viewRun(this.#run(now), now);
  }

  nextWord(request: NextWordRequest, mustExist = false): Run | Refusal {
    const now = Date.now();
    const before = this.#run(now);
    const state = this.#refusalIfErased(mustExist) ?? nextWord(before, request, now, secureRandom);
    if (isRefusal(state)) return state;
    this.#ensurePlayer();
    if (state !== before) this.#records.put("run", state);
    return viewRun(state, now);
  }

  async answer(request: AnswerRequest): Promise<AnswerReply | Refusal> {
    const now = Date.now();
    const before = this.#run(now);
    const answered = answerWord(before, request, now);
    if (isRefusal(answered)) return answered;
    const { state, verdict } = answered;
    if (state !== before) this.#records.put("run", state);
    if (state.bestClimb !== before.bestClimb) await this.#tell(this.#ifRegistered(CLIMB_BOARD));
    const { outcome, points, palindrome, answers } = verdict;
    const run = viewRun(state, now);
    return { correct: outcome === "correct", points, palindrome, answers, timedOut: outcome === "timed-out", run };
  }

  async guess(puzzle: Puzzle, request: GuessRequest, mustExist = false): Promise<GuessReply | Refusal> {
    const { date } = request;
    const reply = this.#refusalIfErased(mustExist) ?? this.#games.guess(puzzle, request, Date.now());
    if (isRefusal(reply) || reply.homophone || reply.repeat) return reply;
    this.#ensurePlayer();
    if (date === undefined || !reply.game.counted || reply.game.status === "playing") return reply;
    const boards = reply.correct ? this.#ifRegistered({ game: "ghotidle", date }) : [];
    await this.#tell([...boards, ...this.#leagues.destinations()]);
    return reply;
  }

  hint(puzzle: Puzzle, date: string | null, mustExist = false): RecordedGame | Refusal {
    return this.#refusalIfErased(mustExist) ?? this.#games.hint(puzzle, date, Date.now());
  }

  games(): GameHistory {
    return this.#games.overview();
  }

  dailyGame(date: string): RecordedGame | null {
    return this.#games.daily(date);
  }

  practiceGame(puzzleId: number): RecordedGame | null {
    return this.#games.practice(puzzleId);
  }

  forgetPractice(puzzleId: number): void {
    this.#games.forgetPractice(puzzleId);
  }

  /** The page of saved words that follows a word. */
  vocabularyJson(after: string): string {
    return JSON.stringify({ ...this.#words.page(after), now: Date.now() } satisfies VocabularyPage);
  }

  saveWord(request: SaveWordRequest, mustExist = false): Vocabulary | Refusal {
    const word = this.#refusalIfErased(mustExist) ?? this.#words.save(request, Date.now());
    if (isRefusal(word)) return word;
    this.#ensurePlayer();
    return { words: [word], now: Date.now() };
  }

  removeWord(word: string): Vocabulary {
    this.#words.remove(word);
    return { words: [], now: Date.now() };
  }

  async reviewWord(word: string, request: ReviewRequest): Promise<ReviewReply | Refusal> {
    const reschedule = await loadScheduler();
    const now = Date.now();
    return wordReply(this.#words.review(word, request, now, reschedule), now);
  }

  undoReview(word: string, reviews: number): ReviewReply | Refusal {
    return wordReply(this.#words.undoReview(word, reviews));
  }

  setMeaning(word: string, meaning: string): ReviewReply | Refusal {
    return wordReply(this.#words.setMeaning(word, meaning));
  }

  override async alarm(): Promise<void> {
    await this.#outbox.retry(Date.now());
  }

  #run(now: number): RunState {
    return advanceRun(this.#records.get("run") ?? FIRST_RUN, now);
  }

  /** A device that knew this profile must not bring it back to life, under a code that others may hold. */
  #refusalIfErased(mustExist: boolean): Refusal | undefined {
    return mustExist && !this.#records.get("player") ? ERASED : undefined;
  }

  #ensurePlayer(): Player {
    const existing = this.#records.get("player");
    if (existing) return existing;
    const player = { createdAt: Date.now(), name: null, recoveryOffered: false };
    this.#records.put("player", player);
    return player;
  }

  #boards(): BoardId[] {
    return boardResultsOf(this.#records, Date.now()).map(({ board }) => board);
  }

  #ifRegistered(board: BoardId): BoardId[] {
    return this.#records.get("player")?.name ? [board] : [];
  }

  /** Waits a moment for the boards, so that the player's next look at one already shows the change. */
  async #tell(boards: readonly Destination[]): Promise<void> {
    if (boards.length === 0) return;
    this.#outbox.add(boards, Date.now());
    await withTimeout(this.#outbox.deliver());
  }
}

/** A profile's name is its token's hash, so the token itself is stored nowhere. */
export function profileOf(env: Env, token: string): Remote<Profile> {
  return env.PROFILES.getByName(hashSecret(token)) as unknown as Remote<Profile>;
}

/** The id under which a profile's results stand on a board. */
export function playerIdOf(env: Env, token: string): string {
  return env.PROFILES.idFromName(hashSecret(token)).toString();
}
