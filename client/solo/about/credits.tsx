import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "../../ui/notices.tsx";
import { t } from "../../ui/text.ts";
import styles from "./about.module.css";

interface Source {
  name: string;
  credit: string;
  /** Files in licenses/, without their extension. */
  licences: string[];
}

const SOURCES: Source[] = [
  {
    name: "SCOWL",
    credit: t("about.whichWordsAreWords"),
    licences: ["scowl"],
  },
  {
    name: t("about.theLetterpressWordList"),
    credit: t("about.newerBritishAndAustralianWords"),
    licences: ["letterpress"],
  },
  {
    name: "SUBTLEX-US",
    credit: t("about.whichWordsAreFamiliar"),
    licences: ["subtlex"],
  },
  {
    name: t("about.daleChallSpacheLists"),
    credit: t("about.whichWordsAChildReads"),
    licences: ["dale-chall", "spache"],
  },
  {
    name: t("about.wordNet"),
    credit: t("about.whatSomeWordsMean"),
    licences: ["wordnet"],
  },
  {
    name: t("about.theCmuPronouncingDictionary"),
    credit: t("about.howWordsSound"),
    licences: ["cmudict", "cmu-pronouncing-dictionary"],
  },
  {
    name: t("about.cussAndTheLdnoobwList"),
    credit: t("about.wordsKeepOutFrom"),
    licences: ["cuss", "naughty-words"],
  },
  {
    name: t("about.nunito"),
    credit: t("about.theLettersOnTheTiles"),
    licences: ["nunito"],
  },
  {
    name: t("about.fluentEmoji"),
    credit: t("about.theAnimalsAndPictures"),
    licences: ["fluent-emoji"],
  },
];

const LICENCE_URLS = import.meta.glob<string>("../../../licenses/*.txt", {
  query: "?url",
  import: "default",
  eager: true,
});

/** A licence's text. It is fetched rather than linked, since a text file served with no charset shows its © wrongly. */
async function licenceText(name: string): Promise<string> {
  const url = LICENCE_URLS[`../../../licenses/${name}.txt`];
  const response = url ? await fetch(url) : null;
  if (!response?.ok) throw new Error(`No licence for ${name}`);
  return response.text();
}

function Licences({ name, licences }: Source): JSX.Element {
  const [texts, setTexts] = useState<string[]>([]);
  const [error, setError] = useState<string | null>(null);

  function load(): void {
    setError(null);
    Promise.all(licences.map(licenceText)).then(setTexts, () => setError(t("about.weCantFetchJust")));
  }

  return (
    <details onToggle={(event) => event.currentTarget.open && texts.length === 0 && load()}>
      <summary>
        {licences.length > 1 ? t("about.licences") : t("about.licence")}
        <span class="visually-hidden">: {name}</span>
      </summary>
      <Problem message={error} />
      {texts.map((text, index) => (
        <pre key={index}>{text}</pre>
      ))}
    </details>
  );
}

export function Credits(): JSX.Element {
  return (
    <section class="card stack" id="credits">
      <h2>{t("about.withThanksTo")}</h2>
      <ul class={`plain-list ${styles.credits}`}>
        {SOURCES.map((source) => (
          <li key={source.name}>
            <h3>{source.name}</h3>
            <p>{source.credit}</p>
            <Licences {...source} />
          </li>
        ))}
      </ul>
      <p class="muted">{t("about.ourOwnChoicesModel")}</p>
      <p class="muted">{t("about.translations")}</p>
    </section>
  );
}
