import { expect, test } from "vitest";
import familiar from "../../src/words/data/familiar.txt";
import { checkName } from "../../src/words/names.ts";

const isRefusedAsRude = (name) => checkName(name).code === "rude-name";

test.each([
  ["plain", "fuck, Shit, Mr Bitch, nigger, faggot, Retard, spics, Hitler, kike, 🖕"],
  ["run into other words", "motherfucker, xXcuntXx, ShitLord, shit99, shit!, big_ass, 🎄twat🎄"],
  ["spelled out", "f u c k, S.H.I.T., s-l-u-t, f u c k you, fu ck, ass hole, sh.it, f*u*c*k, s h 1 t"],
  ["stretched or starred", "fuuuuck, shiiiit, f*ck, sh#t, f**k, n*gger"],
  ["in look-alike signs", "sh1t, $hit, a55, b!tch, n1gg3r, nlgger, f4gg0t, fvck, sh1t99"],
  ["in look-alike letters", "fück, ｓｈｉｔ, 𝐟𝐮𝐜𝐤, fuсk, sh\u200bit"],
])("a slur or obscenity is refused when %s", (_how, names) => {
  expect(names.split(", ").filter((name) => !isRefusedAsRude(name))).toEqual([]);
});

test.each([
  ["English", "Dick, Fanny, Cassandra, Willy, Randy, Gay, Nigel, Titus, Hancock, Cockburn, Cummings, Dick Van Dyke"],
  ["South Asian", "Kshitij, Shital, Dikshit, Harshit, Ashit, Anal, Anusha, Wankhede, Sukhdeep, Shittu"],
  ["East Asian", "Yamashita, Takeshita, Fukuda, Wang, Dong, Shi Ting, Wan K., Chin K, Ho Mo, Jong-gook, Wong Fuk"],
  ["South-East Asian", "Phúc, Bích, Dũng, Phuc Dat, Pornchai, Supaporn, Titiporn, Rapee"],
  ["European", "Semen, Pissarro, Slutsky, Assunta, Kuntz, Arsène, Kike García, Montenegro, Marc Unterberg, Penistone"],
  ["Middle Eastern and African", "Nazlı, Nazir, Nigar, Hassan, Anass, Assad, Ufuk, Fagr, Niger, Nigist"],
  ["Cyrillic and Greek", "Анна, Тит, Соня, Никита, Νίκος, Άκης"],
  ["made-up", "Room 455, Class 5B, Bass, Grape, Spicy, Scunthorpe, J. R. R., ***, #1 Dad, Sussex"],
])("%s names are never refused", (_origin, names) => {
  expect(names.split(", ").filter((name) => checkName(name).name !== name)).toEqual([]);
});

test("every familiar word can be a name", () => {
  expect(familiar.trimEnd().split("\n").filter(isRefusedAsRude)).toEqual([]);
});
