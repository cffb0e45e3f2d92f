import type { ViewMessage } from "../../protocol/messages.ts";
import { hasJoined, isHost } from "../rules/presence.ts";
import type { Identity, Scene } from "../scene.ts";
import { currentRound, type Room, runningGame } from "../state.ts";
import { gameOverView, historyView, reportView } from "./after-game-views.ts";
import { roomView } from "./room-view.ts";
import { challengeView, playerChallengeViews, progressView, resultsView, tvProgressView } from "./round-views.ts";

type Viewer = Exclude<Identity, { role: "guest" }>;
type ViewsFor = (viewer: Viewer) => (ViewMessage | undefined)[];

function phaseViews(room: Room, now: number): ViewsFor {
  const { game } = room;
  const round = currentRound(game);
  if (game && round) {
    const progress = progressView(room, game, round, now);
    const tvProgress = tvProgressView(progress, round);
    if (round.ending) {
      const results = resultsView(game, round, now);
      return ({ role }) => [role === "tv" ? tvProgress : progress, results];
    }
    const challenge = challengeView(game, round, now);
    const own = playerChallengeViews(game, round, now);
    return (viewer) => (viewer.role === "tv" ? [challenge, tvProgress] : [own.get(viewer.playerId), progress]);
  }
  if (runningGame(room)) return () => [];
  const gameOver = game?.phase === "podium" ? gameOverView(room, game) : undefined;
  const history = historyView(room.history);
  const report = game?.hasReport ? reportView(game, now) : undefined;
  return (viewer) => [gameOver, history, isHost(room, viewer) ? report : undefined];
}

/** All that each viewer may know now. Every message is built from allowed fields; none is the state with parts cut. */
export function viewsOf(room: Room, scene: Scene): (identity: Identity) => ViewMessage[] {
  const shared = roomView(room, scene);
  const forPhase = phaseViews(room, scene.now);
  return (identity) => {
    if (identity.role === "guest" || !hasJoined(room, identity)) return [];
    const you = identity.role === "tv" ? { tvId: identity.tvId } : { playerId: identity.playerId };
    return [{ type: "joined", ...you }, shared, ...forPhase(identity).filter((view) => view !== undefined)];
  };
}
