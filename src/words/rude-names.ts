// Names have rules of their own, since a substring check would turn away Cassandra, Kshitij and Yamashita.

/** Found inside no real name, so refused anywhere in a word. */
const ANYWHERE = `fuck fvck fcuk phuck nigger nigga niggur faggot fagget asshole arsehole asshat asswipe dumbass
  jackass bitch biatch bullshit horseshit dipshit shithead shitface shithole shitbag dickhead dickface cocksuck
  blowjob handjob dildo wanker wanking bollocks bastard whore masturbat pedophil paedophil wetback towelhead raghead
  jigaboo porchmonkey chingchong siegheil heilhitler whitepower vagina clitoris scrotum testicle jizz retarded`;

/** Found inside real names, so refused only as a whole word, or its plural. */
const AS_A_WORD = `shit shite shitty shitter cunt cunty twat wank piss pissed pissoff slut slutty arse ass tits titty
  titties boobs pussy penis cocks fag faggy fck fcking fuk fuq fukin fuking stfu retard spastic tranny shemale spic
  chink chinky beaner darkie darky golliwog wog niglet nigg nazi hitler kkk rapist rape pedo paedo porno sex
  bigdick bigcock suckmydick mydick mycock`;

/** Rude alone, yet part of real names such as Van Dyke and Kike García, so refused only as the whole name. */
const ALONE = "cock coon cum dago dyke gook homo jap kike negro paki porn wop";

/** Real names that the lists would otherwise catch. */
const REAL_NAMES = /^(?:nazii|shiite|pennis|wangker|arses|nigg?a[rt]\w*|bastard[oi]|\w+ovagina|whorern)$/;

const LOOK_ALIKES: Readonly<Record<string, string>> = {
  a: "4@аα",
  b: "8в",
  c: "¢(с",
  e: "3€еε",
  g: "69",
  h: "н",
  i: "1!|lіıι",
  k: "кκ",
  l: "1|",
  o: "0оοø",
  p: "рρ",
  s: "5$ѕ",
  t: "7+тτ",
  u: "vυμ",
  x: "х",
  y: "у",
};

/** Matches a word with its letters stretched, swapped for look-alikes, or with an inner one starred out. */
function disguised(word: string): string {
  const letters = [...word].map((letter, index) => {
    const star = index > 0 && index < word.length - 1 ? "*#" : "";
    return `[${letter}${LOOK_ALIKES[letter] ?? ""}${star}]+`;
  });
  return letters.join("");
}

function anyOf(words: string): string {
  return `(?:${words.split(/\s+/).map(disguised).join("|")})`;
}

const RUDE_WORD = new RegExp(`${anyOf(ANYWHERE)}|^${anyOf(AS_A_WORD)}s?$`);
const RUDE_WHOLE = new RegExp(`^${anyOf(`${ANYWHERE} ${AS_A_WORD} ${ALONE}`)}s?$`);

export function isRudeName(name: string): boolean {
  const plain = name.normalize("NFKD").replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, "");
  const words = plain.toLowerCase().split(/[^\p{L}\d@$!|*#+€¢]+/u);
  if (words.some((word) => RUDE_WORD.test(word) && !REAL_NAMES.test(word))) return true;
  const joined = words.join("");
  return RUDE_WHOLE.test(joined) && !REAL_NAMES.test(joined);
}
