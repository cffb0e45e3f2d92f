import { expect, test } from "vitest";
import acceptText from "../../src/words/data/accept.txt";
import familiarText from "../../src/words/data/familiar.txt";
import youngText from "../../src/words/data/young.txt";
import { isFamiliar, isWord, isYoung } from "../../src/words/dictionary.ts";
import { isNeverAccepted, isNeverServed } from "../../src/words/safety.ts";

const [accepted, familiar, young] = [acceptText, familiarText, youngText].map((text) => text.trimEnd().split("\n"));

test("at least 200,000 words are accepted, and each of them can be found", () => {
  expect(accepted.length).toBeGreaterThanOrEqual(200_000);
  expect(accepted.filter((word) => !/^[a-z]{3,16}$/.test(word) || !isWord(word))).toEqual([]);
});

test.each([
  ["US and UK spellings", "color colour realize realise gray grey pajamas pyjamas"],
  ["rare words", "starship dojo twiner"],
  ["new words", "app wifi vlog emoji selfie"],
  ["recent words", "cyber rewatch barcode gameplay probiotic upskill"],
  ["clipped words", "admin vocab merch prelim"],
  ["foods", "figgy mochi bruschetta prosecco"],
  ["British and Australian forms", "maths earnt motorhome arvo"],
  ["days, months and feasts", "december monday santa christmas diwali"],
  ["words that drop an accent", "cafe pinata"],
])("%s are accepted", (_kind, words) => {
  expect(words.split(" ").filter((word) => !isWord(word))).toEqual([]);
});

test.each(["", "ghoti", "london", "etc", "isn't", "zzzzz", "constructor_"])("%j is not a word", (text) => {
  expect(isWord(text)).toBe(false);
});

test("no slur or obscenity is accepted", () => {
  expect(accepted.filter(isNeverAccepted)).toEqual([]);
});

test("every familiar word is accepted and fit to serve", () => {
  expect(familiar.length).toBeGreaterThan(14_000);
  expect(familiar.filter((word) => !isFamiliar(word) || !isWord(word) || isNeverServed(word))).toEqual([]);
});

test("every young word is familiar", () => {
  expect(young.length).toBeGreaterThan(2_500);
  expect(young.filter((word) => !isYoung(word) || !isFamiliar(word))).toEqual([]);
});

test("a first name or a rare word is not familiar, and a hard or grown-up word is not young", () => {
  expect(["harry", "sally", "twiner"].filter(isFamiliar)).toEqual([]);
  expect(["integral", "whiskey", "firearm"].filter(isYoung)).toEqual([]);
});

test("everyday informal words are accepted", () => {
  const informal = "lol bruh hella coulda prolly cringey lowkey wishlist videogame mixtape keychain plushies".split(
    " ",
  );
  expect(informal.filter((word) => !isWord(word))).toEqual([]);
});
