import "../ui/base.css";
import { render } from "preact";
import { codeInAddress } from "../party/session/address.ts";
import { hostKeyFor, lookUpThisRoom } from "../party/session/my-rooms.ts";
import { joinAsTv, type Session } from "../party/session/session.ts";
import { keepScreenAwake } from "../party/session/wake-lock.ts";
import { ignoreSecondTaps } from "../ui/second-taps.ts";
import { listenToRemote } from "./remote.ts";
import { Tv } from "./tv.tsx";
import { TvHome } from "./tv-home.tsx";

function watch(code: string): Session {
  lookUpThisRoom().catch(() => undefined);
  return joinAsTv(code, hostKeyFor(code));
}

const code = codeInAddress();
listenToRemote();
keepScreenAwake();
ignoreSecondTaps();
render(code ? <Tv session={watch(code)} /> : <TvHome />, document.getElementById("app") ?? document.body);
