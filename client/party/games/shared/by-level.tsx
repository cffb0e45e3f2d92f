import type { ComponentChildren, JSX } from "preact";
import type { GameViews } from "../../../../src/protocol/game-views.ts";
import { LANGUAGES } from "../../../../src/protocol/languages.ts";
import type { Level } from "../../../../src/protocol/levels.ts";
import type {
  PlayerChallengeMessage,
  PlayerProgress,
  PlayerView,
  ResultsMessage,
  RevealedAnswer,
} from "../../../../src/protocol/messages.ts";
import type { GameType } from "../../../../src/protocol/settings.ts";
import { spelled } from "../../../ui/announce.ts";
import { listOf, ordinal } from "../../../ui/format.ts";
import { SaveWord } from "../../../ui/save-word.tsx";
import { rich, t } from "../../../ui/text.ts";
import { Word } from "../../../ui/tile.tsx";
import { Chip, Chips } from "../../screens/players.tsx";
import type { GameScreens, TvRoundProps } from "../game.ts";
import styles from "./by-level.module.css";
import { Hint } from "./parts.tsx";
import { PictureAnswer } from "./picture-word.tsx";

/** The most names that fit beside the word on the fullest stage. */
const FEW_NAMES = 2;
/** How many players' boards fit in one line beside the word. */
const BOARDS_IN_A_LINE = 8;
const MOST_STACKED = 4;

interface InLanguage {
  playerIds: string[];
  language?: string;
}

/** The parts of a game that deals one puzzle for each level. */
interface LevelGame<Game extends GameType> extends Pick<GameScreens<Game>, "Play" | "Preferences"> {
  /** The puzzle's letters as shown. Levels with the same ones share a panel. */
  lettersOf(puzzle: GameViews[Game]["publicView"]): readonly string[];
  /** What a player may keep in My words. */
  wordsToSave(revealed: RevealedAnswer<Game>): { word: string; hint?: string | null; language?: string }[];
  Puzzle(props: { puzzle: GameViews[Game]["publicView"] }): JSX.Element;
  /** Drawn above each player's chip on the TV. */
  Progress?(props: { progress: PlayerProgress<Game> | undefined }): JSX.Element;
  Answer(props: {
    revealed: RevealedAnswer<Game>;
    ownAnswer?: string;
    onTv?: boolean;
    oneOfSeveral?: boolean;
  }): JSX.Element;
}

/** A panel's label names its language once the round has more than one. */
function labelOf(label: string, { language }: InLanguage, all: readonly InLanguage[]): string {
  const hasSeveral = all.some((other) => other.language !== language);
  const tag = LANGUAGES.find((known) => known === language) ?? "en";
  return hasSeveral ? t("language.panel", { level: label, language: t(`language.name.${tag}`) }) : label;
}

/** Levels that have the very same puzzle are shown once, under a label such as "Easy and Medium". */
function mergeLevels<Item extends InLanguage & { difficulty: Level }>(
  items: readonly Item[],
  lettersOf: (item: Item) => string,
  ownWords: readonly InLanguage[] = [],
): { item: Item; label: string; playerIds: string[] }[] {
  const keyOf = (item: Item): string => `${item.language} ${lettersOf(item)}`;
  const firsts = items.filter((item, index) => items.findIndex((other) => keyOf(other) === keyOf(item)) === index);
  return firsts.map((item) => {
    const group = items.filter((other) => keyOf(other) === keyOf(item));
    const levels = group.map(({ difficulty }) => t(`level.${difficulty}.name`));
    const label = firsts.length === 1 && group.length > 1 ? t("round.everyone") : listOf(levels);
    const playerIds = group.flatMap(({ playerIds }) => playerIds);
    return { item, label: labelOf(label, item, [...items, ...ownWords]), playerIds };
  });
}

function ownLabelOf(own: InLanguage & { difficulty?: Level }, all: readonly InLanguage[]): string {
  return labelOf(own.difficulty ? t(`level.${own.difficulty}.name`) : t("round.pictureWord"), own, all);
}

/** More panels than fit one under another stand in a grid. */
function Panels({ count, children }: { count: number; children: ComponentChildren }): JSX.Element {
  if (count <= MOST_STACKED) return <>{children}</>;
  const columns = count <= 6 ? 2 : count <= 12 ? 3 : 4;
  return (
    <div class={styles.grid} style={{ "--columns": columns }}>
      {children}
    </div>
  );
}

/** Gives such a game its screens: a panel for each level on the TV, and the player's own answer on a phone. */
export function screensByLevel<Game extends GameType>(game: LevelGame<Game>): GameScreens<Game> {
  const { Play, Preferences, Puzzle, Progress, Answer } = game;

  function TvRound({ room, challenge, progress, helpWanted }: TvRoundProps<Game>): JSX.Element {
    const { words, pictureWords = [] } = challenge;
    const panels = mergeLevels(words, (puzzle) => game.lettersOf(puzzle).join(""), pictureWords);
    const count = panels.length + pictureWords.length;
    const chip = (player: PlayerView): JSX.Element => {
      const own = progress.find(({ playerId }) => playerId === player.id);
      const doing = own?.passed ? t("round.restingBadge") : helpWanted?.includes(player.id) ? "🙋" : undefined;
      const badge = own?.place ? ordinal(own.place) : own?.solved ? "✓" : doing;
      const above = Progress && !pictureWords.some(({ playerIds }) => playerIds.includes(player.id)) && (
        <Progress progress={own} />
      );
      return <Chip key={player.id} player={player} lit={own?.solved} badge={badge} above={above} />;
    };
    const hasFewNames = [...panels, ...pictureWords].every(({ playerIds }) => playerIds.length <= FEW_NAMES);
    const classes = `stack centered ${styles.panel} ${count > 1 && count <= MOST_STACKED ? styles.oneOfSeveral : ""} ${hasFewNames ? styles.fewNames : ""} ${Progress ? styles.withProgress : ""} ${room.paused ? styles.veiled : ""}`;
    const chipsOf = (playerIds: string[]): JSX.Element => (
      <Chips>{room.players.filter(({ id }) => playerIds.includes(id)).map(chip)}</Chips>
    );
    return (
      <Panels count={count}>
        {panels.map(({ item, label, playerIds }) => (
          <section
            key={playerIds[0]}
            class={playerIds.length > BOARDS_IN_A_LINE ? `${classes} ${styles.packed}` : classes}
          >
            <h2 class={styles.label}>{label}</h2>
            <Puzzle puzzle={item} />
            {chipsOf(playerIds)}
          </section>
        ))}
        {pictureWords.map((own) => (
          <section key={own.playerIds[0]} class={classes}>
            <h2 class={styles.label}>{ownLabelOf(own, [...words, ...pictureWords])}</h2>
            <div class={styles.pictureWord}>
              <Hint hint={null} picture={own.picture} />
              <Word text={own.tiles} tumble />
            </div>
            {own.difficulty && <Hint hint={own.hint} language={own.language} />}
            {chipsOf(own.playerIds)}
          </section>
        ))}
      </Panels>
    );
  }

  function TvReveal({ results: { answers, pictureAnswers = [] } }: { results: ResultsMessage<Game> }): JSX.Element {
    const panels = mergeLevels(answers, ({ answer }) => answer, pictureAnswers);
    const count = panels.length + pictureAnswers.length;
    const ownLabel = (own: (typeof pictureAnswers)[number]): string => ownLabelOf(own, [...answers, ...pictureAnswers]);
    if (count > MOST_STACKED) {
      const all = [...panels, ...pictureAnswers.map((item) => ({ item, label: ownLabel(item) }))];
      return (
        <dl class={styles.answerList}>
          {all.map(({ item, label }) => (
            <div key={item.playerIds[0]}>
              <dt>{label}</dt>
              <dd translate={false}>{item.answer}</dd>
            </div>
          ))}
        </dl>
      );
    }
    return (
      <>
        {panels.map(({ item, label, playerIds }) => (
          <section key={playerIds[0]} class={`stack centered ${styles.panel} ${styles.revealed}`}>
            <h2 class={styles.label}>{label}</h2>
            <Answer revealed={item} onTv oneOfSeveral={count > 1} />
          </section>
        ))}
        {pictureAnswers.map((own) => (
          <section key={own.playerIds[0]} class={`stack centered ${styles.panel} ${styles.revealed}`}>
            <h2 class={styles.label}>{ownLabel(own)}</h2>
            <PictureAnswer revealed={own} />
          </section>
        ))}
      </>
    );
  }

  function Reveal({ results, playerId }: { results: ResultsMessage<Game>; playerId: string }): JSX.Element {
    const answers = mergeLevels(results.answers, ({ answer }) => answer);
    const own = answers.find(({ playerIds }) => playerIds.includes(playerId)) ?? answers[0];
    const { ownAnswer } = results;
    const listed = own ? game.wordsToSave(own.item) : [];
    const words =
      ownAnswer && !listed.some(({ word }) => word === ownAnswer) ? [...listed, { word: ownAnswer }] : listed;
    const others = answers.filter((other) => other !== own).map(({ label, item }) => `${label}: ${item.answer}`);
    return (
      <>
        {own && (
          <section class={`card stack ${styles.ownAnswer}`}>
            <Answer revealed={own.item} ownAnswer={ownAnswer} />
            {ownAnswer && (
              <p class="centered">{rich("round.yourWord", { word: <b translate={false}>{ownAnswer}</b> })}</p>
            )}
            <div class="row centered">
              {words.map(({ word, hint, language }) => (
                <SaveWord key={word} word={word} hint={hint} language={language} compact={words.length > 1} />
              ))}
            </div>
          </section>
        )}
        {others.length > 0 && <p class="muted centered">{others.join(" | ")}</p>}
      </>
    );
  }

  const describe = (own: PlayerChallengeMessage<Game>): string =>
    `${spelled(game.lettersOf(own))}. ${("hint" in own && own.hint) || ""}`;
  return { describe, Play, Reveal, TvRound, TvReveal, Preferences };
}
