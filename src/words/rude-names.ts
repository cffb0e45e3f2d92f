// Names have rules of their own, since a substring check would turn away Cassandra, Kshitij and Yamashita.
import { hides, readingsOf, spells } from "./disguises.ts";
import { hasOthersRudeWord } from "./safety.ts";

/** Found inside no real name, so refused anywhere in a word, and also when spaces break it up. */
const ANYWHERE = `fuck fcuk phuck cunt nigger nigga niggur faggot fagget asshole arsehole asshat asswipe dumbass
  jackass bitch biatch bullshit horseshit dipshit shithead shitface shithole shitbag dickhead dickface cocksuck
  bigdick bigcock mydick mycock suckdick suckcock blowjob handjob dildo wanking bollocks bastard whore masturbat
  pedophil paedophil vagina clitoris scrotum testicle jizz retarded wetback towelhead raghead jigaboo porchmonkey
  chingchong siegheil hitler whitepower pissoff fukoff fukyou`.split(/\s+/);

/** Found inside real names, so refused only as a whole word, or its plural. */
const AS_A_WORD = `shit shite shitty shitter twat wank wanker piss pissed slut slutty arse ass tits titty titties
  boobs pussy penis anus fag faggy fck fcking fuq fukin fuking stfu retard spastic tranny shemale spic chink chinky
  beaner darkie darky golliwog wog niglet nazi kkk rapist rape pedo paedo porno sex
  arschloch cazzo connard hurensohn kurwa merde mierda pendejo puta salope scheisse`.split(/\s+/);

/** Rude alone, yet part of real names such as Van Dyke and Kike García, so refused only as the whole name. */
const ALONE = "cock coon cum dago dyke fuk gook homo jap kike negro paki porn wop".split(" ");

/** Real names that the lists would otherwise catch. */
const REAL_NAME = /^(?:arses|bastard[io]|japp|nigga[rt]\w*|pennis|putta|rapp?ee|rappe|scunthorpe?|shiites?)$/;

const PLURAL = ["", "s"];
const USUAL_ENDINGS = [...PLURAL, "er", "ing", "you"];
const RUDE_GESTURE = "\u{1f595}";

function isRudeWord(word: string): boolean {
  return ANYWHERE.some((rude) => hides(word, rude)) || AS_A_WORD.some((rude) => spells(word, rude, PLURAL));
}

function isRude(words: readonly string[]): boolean {
  const suspects = words.filter((word) => !REAL_NAME.test(word));
  if (suspects.some(isRudeWord)) return true;
  const whole = suspects.join("");
  if (words.length === 1) return ALONE.some((rude) => spells(whole, rude, PLURAL));
  return ANYWHERE.some((rude) => spells(whole, rude, USUAL_ENDINGS));
}

export function isRudeName(name: string): boolean {
  return name.includes(RUDE_GESTURE) || hasOthersRudeWord(name) || readingsOf(name).some(isRude);
}
