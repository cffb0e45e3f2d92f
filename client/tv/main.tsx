import "../ui/base.css";
import "../party/party.css";
import { render } from "preact";
import { PROTOCOL_VERSION } from "../../src/protocol/socket.ts";
import { newToken } from "../net/token.ts";
import { codeInAddress } from "../party/address.ts";
import { hostKeyFor } from "../party/my-rooms.ts";
import { Scenery } from "../party/scenery.tsx";
import { Session } from "../party/session.ts";
import { tabToken } from "../party/tab-token.ts";
import { keepScreenAwake } from "../party/wake-lock.ts";
import { FrontDoor } from "./front-door.tsx";
import { listenToRemote } from "./remote.ts";
import { Tv } from "./tv.tsx";
import "./tv.css";

function watch(code: string): Session {
  const saved = tabToken("tv", code);
  const token = saved.read() ?? newToken();
  saved.write(token);
  return new Session(code, { type: "join", v: PROTOCOL_VERSION, role: "tv", token, hostKey: hostKeyFor(code) });
}

const code = codeInAddress();
listenToRemote();
keepScreenAwake();
render(
  <>
    <Scenery />
    {code ? <Tv session={watch(code)} /> : <FrontDoor />}
  </>,
  document.getElementById("app") ?? document.body,
);
