import type { JSX } from "preact";
import { Logo } from "../../ui/logo.tsx";
import { Page } from "../../ui/page.tsx";
import { Credits } from "./credits.tsx";
import { WhatIsStored } from "./what-is-stored.tsx";
import "../profile/felt.css";
import "./about.css";

export function About(): JSX.Element {
  return (
    <Page title="About">
      <section class="felt about-table">
        <Logo />
        <h2>Word games for the whole family</h2>
        <p>
          Put Tinsel on the TV and play on everyone’s phones, from one link. Each age gets words of its own, so a
          six-year-old can race a grandparent. There is no app, no sign-up and no advertising.
        </p>
      </section>
      <section class="card stack">
        <h2>Three games</h2>
        <dl class="about-list">
          <dt>
            <a href="/">Word Scramble</a>
          </dt>
          <dd>Race the room to put your letters back in order.</dd>
          <dt>
            <a href="/nag-a-ram">Nag a Ram</a>
          </dt>
          <dd>Turn one word into another: a lemon is a melon. Alone or together.</dd>
          <dt>
            <a href="/ghotidle">Ghotidle</a>
          </dt>
          <dd>GHOTI spells fish, if you think about it. Find the word behind a new odd spelling each day.</dd>
        </dl>
      </section>
      <WhatIsStored />
      <Credits />
    </Page>
  );
}
