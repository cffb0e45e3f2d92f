import type { JSX } from "preact";
import type { GameViews } from "../../../../src/protocol/game-views.ts";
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
import { Hint, SolvingWord } from "./parts.tsx";

/** The most names that fit beside the word on the fullest stage. */
const FEW_NAMES = 2;
/** How many players' boards fit in one line beside the word. */
const BOARDS_IN_A_LINE = 8;
const PICTURE_LABEL = t("round.pictureWord");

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

/** Levels that have the very same puzzle are shown once, under a label such as "Easy and Medium". */
function mergeLevels<Item extends { difficulty: Level; playerIds: string[] }>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): { item: Item; label: string; playerIds: string[] }[] {
  const firsts = items.filter((item, index) => items.findIndex((other) => keyOf(other) === keyOf(item)) === index);
  return firsts.map((item) => {
    const group = items.filter((other) => keyOf(other) === keyOf(item));
    const levels = group.map(({ difficulty }) => t(`level.${difficulty}.name`));
    const label = firsts.length === 1 && group.length > 1 ? t("round.everyone") : listOf(levels);
    return { item, label, playerIds: group.flatMap(({ playerIds }) => playerIds) };
  });
}

function PictureAnswer({ revealed }: { revealed: NonNullable<ResultsMessage["pictureAnswers"]>[number] }): JSX.Element {
  return (
    <div class={styles.pictureWord}>
      <Hint hint={null} picture={revealed.picture} />
      <SolvingWord from={revealed.tiles} to={revealed.solvedTiles} answer={revealed.answer} />
    </div>
  );
}

/** Gives such a game its screens: a panel for each level on the TV, and the player's own answer on a phone. */
export function screensByLevel<Game extends GameType>(game: LevelGame<Game>): GameScreens<Game> {
  const { Play, Preferences, Puzzle, Progress, Answer } = game;

  function TvRound({ room, challenge, progress, helpWanted }: TvRoundProps<Game>): JSX.Element {
    const panels = mergeLevels(challenge.words, (puzzle) => game.lettersOf(puzzle).join(""));
    const { pictureWords = [] } = challenge;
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
    const classes = `stack centered ${styles.panel} ${panels.length + pictureWords.length > 1 ? styles.oneOfSeveral : ""} ${hasFewNames ? styles.fewNames : ""} ${Progress ? styles.withProgress : ""} ${room.paused ? styles.veiled : ""}`;
    return (
      <>
        {panels.map(({ item, label, playerIds }) => (
          <section key={label} class={playerIds.length > BOARDS_IN_A_LINE ? `${classes} ${styles.packed}` : classes}>
            <h2 class={styles.label}>{label}</h2>
            <Puzzle puzzle={item} />
            <Chips>{room.players.filter(({ id }) => playerIds.includes(id)).map(chip)}</Chips>
          </section>
        ))}
        {pictureWords.map(({ picture, tiles, playerIds }) => (
          <section key={picture} class={classes}>
            <h2 class={styles.label}>{PICTURE_LABEL}</h2>
            <div class={styles.pictureWord}>
              <Hint hint={null} picture={picture} />
              <Word text={tiles} tumble />
            </div>
            <Chips>{room.players.filter(({ id }) => playerIds.includes(id)).map(chip)}</Chips>
          </section>
        ))}
      </>
    );
  }

  function TvReveal({ results }: { results: ResultsMessage<Game> }): JSX.Element {
    const panels = mergeLevels(results.answers, ({ answer }) => answer);
    const oneOfSeveral = panels.length + (results.pictureAnswers?.length ?? 0) > 1;
    return (
      <>
        {panels.map(({ item, label }) => (
          <section key={label} class={`stack centered ${styles.panel} ${styles.revealed}`}>
            <h2 class={styles.label}>{label}</h2>
            <Answer revealed={item} onTv oneOfSeveral={oneOfSeveral} />
          </section>
        ))}
        {results.pictureAnswers?.map((revealed) => (
          <section key={revealed.answer} class={`stack centered ${styles.panel} ${styles.revealed}`}>
            <h2 class={styles.label}>{PICTURE_LABEL}</h2>
            <PictureAnswer revealed={revealed} />
          </section>
        ))}
      </>
    );
  }

  function Reveal({ results, playerId }: { results: ResultsMessage<Game>; playerId: string }): JSX.Element {
    const answers = mergeLevels(results.answers, ({ answer }) => answer);
    const pictured = results.pictureAnswers?.find(({ playerIds }) => playerIds.includes(playerId));
    if (pictured) {
      return (
        <section class={`card ${styles.ownAnswer}`}>
          <PictureAnswer revealed={pictured} />
        </section>
      );
    }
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
        {others.length > 0 && <p class="muted centered">{others.join(" · ")}</p>}
      </>
    );
  }

  const describe = (own: PlayerChallengeMessage<Game>): string =>
    `${spelled(game.lettersOf(own))}. ${("hint" in own && own.hint) || ""}`;
  return { describe, Play, Reveal, TvRound, TvReveal, Preferences };
}
