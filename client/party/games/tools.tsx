import type { JSX } from "preact";
import type { ScreenProps } from "../session/session.ts";
import { screensOf } from "./registry.ts";

/** The buttons that the game in play adds to a host's own. */
export function GameTools(props: ScreenProps): JSX.Element | null {
  const { challenge, playerChallenge, results } = props.session.state;
  const round = challenge.value ?? playerChallenge.value ?? results.value;
  const HostTools = round && props.session.isHost.value && screensOf(round.gameType)?.HostTools;
  return HostTools ? <HostTools {...props} /> : null;
}
