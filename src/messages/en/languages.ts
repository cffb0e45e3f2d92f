/** Choosing a language, and what differs by language in the games. */
export const languages = {
  "language.ofScreen": "This screen",
  "language.ofWords": "My words to play with",
  "language.ofPlayersWords": "Their words to play with",
  "language.fromNextRound": "Words change from the next round. A room’s own list is the same for everyone.",
  "language.panel": "{level} · {language}",
  "language.name.en": "English",
  "language.name.es": "Spanish",
  "language.name.fr": "French",
  "language.name.de": "German",
  "language.name.pt": "Portuguese",
  "language.inEnglish": "In English",
  "language.ownScramble": "This game is in English. Anyone who plays in another language gets a scramble of their own.",
  "language.soloInEnglish": "This game is in English.",
  "joinForm.whoIsPlaying": "Who’s playing?",
  "joinForm.notReadingDetail": "Pictures",
  // A word of the kind that each level gets.
  "level.young.sample": "cup",
  "level.middle.sample": "basket",
  "level.teen.sample": "marvellous",
  // Each example is a puzzle, a space, and its answer.
  "game.word-scramble.example": "EMAG GAME",
  "game.sleigh-race.example": "MOZO ZOOM",
  "game.say-it.example": "MOO COW",
  "game.stands-for.example": "BNS HAHA",
  "newGame.example": "WEN NEW",
  // It is shown with a bear, a hat and socks, and its initials are the letters.
  "standsFor.example": "Bears Wear Socks",
  // These are spelt out in tiles, as decoration.
  "league.tiles": "LEAGUE",
  "profile.tiles": "HELLO",
  "myWords.tiles": "WORDS",
  "welcome.raceTiles": "RACE",
  "welcome.youngWord": "STAR",
  "welcome.middleWord": "COMET",
  "welcome.teenWord": "GALAXY",
  "about.translations":
    "The Spanish, French, German and Portuguese screens, words and cards are model-written, and were read a second time by another model.",
} as const;
