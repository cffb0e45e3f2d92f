import type { JSX } from "preact";
import { DAILY_BOARD_DAYS_KEPT } from "../../../src/protocol/leaderboard.ts";
import { Logo } from "../../ui/logo.tsx";
import { mountPage, Page } from "../../ui/page.tsx";
import { GamePanel } from "../game-panel.tsx";
import styles from "./about.module.css";
import { Credits } from "./credits.tsx";

function WhatIsStored(): JSX.Element {
  return (
    <section class="card stack" id="stored">
      <h2>What is stored about players</h2>
      <p>Nothing tracks you, and nothing loads from another site. We never ask for an e-mail address or a birthday.</p>
      <dl class={styles.list}>
        <dt>In a room</dt>
        <dd>
          Players’ names, their levels (Easy, Medium or Hard), aids, teams and racing pace, when they were last here,
          scores, odd spellings and votes, the names of removed players, its own word lists with their names and
          languages, and past games. Anyone with the room’s code can see its names, its past games and the name of the
          list in play. A room is erased 400 days after its last use, after 7 days if it never had a game or a pack, or
          when its host asks.
        </dd>
        <dt>In a teacher’s reports</dt>
        <dd>
          For each spelling test, spelling list and homework: pupils’ names, their result for each word, the wrong
          spellings that they typed, how far they have got, and the homework’s link. Only the holder of the room’s host
          link can read them, and can erase a report or a pupil at any time. A report is erased 380 days after it last
          changed, or with its room.
        </dd>
        <dt>In a solo profile</dt>
        <dd>
          Your Nag a Ram runs, Ghotidle guesses and hints, saved words and when to review them, and a display name if
          you chose one. They stay until you erase them. You can download or erase it all on{" "}
          <a href="/me">My profile</a>.
        </dd>
        <dt>On the leaderboards</dt>
        <dd>
          Only if you chose a display name: that name and your results, which anyone can see. A day’s Ghotidle board is
          erased after {DAILY_BOARD_DAYS_KEPT} days. You can leave the boards at any time.
        </dd>
        <dt>In a league</dt>
        <dd>
          Only if you joined one: the name that you gave it, your guesses in about two months of dailies, your points
          for about a year, and the day that you last visited. Its members see all but the last. A room’s league also
          shows the week’s points to those who have played in the room. They go when you leave it or erase your profile.
        </dd>
        <dt>On your device</dt>
        <dd>
          Your settings, a game in progress, the names used for homework, and the random tokens and keys that stand for
          your seats, rooms and profile. The server keeps those only as hashes, so it can’t give a lost one back. Safari
          forgets them after a week unvisited, so save your recovery code and host links.
        </dd>
        <dt>Your network address</dt>
        <dd>It is used to count requests for a minute, to stop floods, and is not kept with any room or profile.</dd>
        <dt>Reading aloud</dt>
        <dd>This uses your browser’s own voices. If it has none on the device, it may send the text to its maker.</dd>
        <dt>After erasing</dt>
        <dd>
          If this site runs on Cloudflare, its owner could restore a room or a profile for 30 days. On a home computer,
          what was erased is wiped from the files’ unused space when the server next stops or starts.
        </dd>
      </dl>
    </section>
  );
}

export function About(): JSX.Element {
  return (
    <Page title="About">
      <GamePanel class={styles.intro}>
        <Logo />
        <h2>Word games for the whole family</h2>
        <p>
          Put Tinsel on the TV and play on everyone’s phones, from one link. Each age gets words of its own, so a
          six-year-old can race a grandparent. There is no app, no sign-up and no advertising.
        </p>
      </GamePanel>
      <section class="card stack">
        <h2>The games</h2>
        <dl class={styles.list}>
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
          <dt>
            <a href="/">Sleigh Race</a>
          </dt>
          <dd>Each word moves your sleigh, and each run fits its player, so anyone can win.</dd>
          <dt>
            <a href="/">Spell It Wrong</a>
          </dt>
          <dd>Invent an odd spelling, read everyone else’s, and vote for the best.</dd>
          <dt>
            <a href="/">Spelling test</a>
          </dt>
          <dd>For a class or a kitchen table: this week’s words, spoken aloud, with homework and reports.</dd>
        </dl>
      </section>
      <WhatIsStored />
      <Credits />
    </Page>
  );
}

mountPage(<About />);
