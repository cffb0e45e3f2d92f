// The About page: the games, what is stored, and the credits.
export const about = {
  "about.whichWordsAreWords": "Which words are words. By Kevin Atkinson and many contributors.",
  "about.theLetterpressWordList": "The Letterpress word list",
  "about.newerBritishAndAustralianWords":
    "Newer, British and Australian words. By atebits and contributors (CC0), packaged by Sindre Sorhus.",
  "about.whichWordsAreFamiliar":
    "Which words are familiar. By Marc Brysbaert and Boris New (CC BY-SA), packaged by Zeke Sikelianos.",
  "about.daleChallSpacheLists": "The Dale–Chall and Spache lists",
  "about.whichWordsAChildReads":
    "Which words a child reads. By Edgar Dale, Jeanne Chall and George Spache, packaged by Titus Wormer.",
  "about.wordNet": "WordNet",
  "about.whatSomeWordsMean": "What some words mean. By Princeton University.",
  "about.theCmuPronouncingDictionary": "The CMU Pronouncing Dictionary",
  "about.howWordsSound": "How words sound. By Carnegie Mellon University, packaged by Zeke Sikelianos.",
  "about.cussAndTheLdnoobwList": "cuss, and the LDNOOBW list",
  "about.wordsKeepOutFrom":
    "Words to keep out, from which we made our own lists. By Titus Wormer, and by Shutterstock (CC BY 4.0).",
  "about.nunito": "Nunito",
  "about.theLettersOnTheTiles": "The letters on the tiles. By the Nunito Project Authors.",
  "about.weCantFetchJust": "We can’t fetch that just now. Close it and open it again.",
  "about.licences": "Licences",
  "about.licence": "Licence",
  "about.withThanksTo": "With thanks to",
  "about.ourOwnChoicesModel":
    "Our own choices are model-labelled: a language model wrote the packs, hints, puzzles and most definitions, and chose which words suit children. Tinsel itself is free software, under the MIT licence.",
  "about.whatIsStoredAboutPlayers": "What is stored about players",
  "about.nothingTracksYouNothing":
    "Nothing tracks you, and nothing loads from another site. We never ask for an e-mail address or a birthday.",
  "about.inARoom": "In a room",
  "about.storedInRoom":
    "Players’ names, their levels (Easy, Medium or Hard), aids, teams and racing pace, when they were last here, scores, odd spellings and votes, the names of removed players, its own word lists with their names and languages, and past games. Anyone with the room’s code can see its names, its past games and the name of the list in play. A room is erased 400 days after its last use, after 7 days if it never had a game or a pack, or when its host asks.",
  "about.inATeachersReports": "In a teacher’s reports",
  "about.storedInReports":
    "For each spelling test, spelling list and homework: pupils’ names, their result for each word, the wrong spellings that they typed, how far they have got, and the homework’s link. Only the holder of the room’s host link can read them, and can erase a report or a pupil at any time. A report is erased 380 days after it last changed, or with its room.",
  "about.inASoloProfile": "In a solo profile",
  "about.myProfile": "My profile",
  "about.storedInProfile":
    "Your Nag a Ram runs, Ghotidle guesses and hints, saved words and when to review them, and a display name if you chose one. They stay until you erase them. You can download or erase it all on {link}.",
  "about.onTheLeaderboards": "On the leaderboards",
  "about.storedOnLeaderboards":
    "Only if you chose a display name: that name and your results, which anyone can see. A day’s Ghotidle board is erased after {days} days. You can leave the boards at any time.",
  "about.inALeague": "In a league",
  "about.storedInLeague":
    "Only if you joined one: the name that you gave it, your guesses in about two months of dailies, your points for about a year, and the day that you last visited. Its members see all but the last. A room’s league also shows the week’s points to those who have played in the room. They go when you leave it or erase your profile.",
  "about.onYourDevice": "On your device",
  "about.storedOnDevice":
    "Your settings, a game in progress, the names used for homework, and the random tokens and keys that stand for your seats, rooms and profile. The server keeps those only as hashes, so it can’t give a lost one back. Safari forgets them after a week unvisited, so save your recovery code and host links.",
  "about.yourNetworkAddress": "Your network address",
  "about.usedCountRequestsMinute":
    "It is used to count requests for a minute, to stop floods, and is not kept with any room or profile.",
  "about.readingAloud": "Reading aloud",
  "about.usesYourBrowsersOwn":
    "This uses your browser’s own voices. If it has none on the device, it may send the text to its maker.",
  "about.afterErasing": "After erasing",
  "about.ifSiteRunsCloudflare":
    "If this site runs on Cloudflare, its owner could restore a room or a profile for 30 days. On a home computer, what was erased is wiped from the files’ unused space when the server next stops or starts.",
  "about.about": "About",
  "about.wordGamesWholeFamily": "Word games for the whole family",
  "about.putTinselTvPlay":
    "Put Tinsel on the TV and play on everyone’s phones, from one link. Each age gets words of its own, so a six-year-old can race a grandparent. There is no app, no sign-up and no advertising.",
  "about.theGames": "The games",
  "about.wordScramble": "Word Scramble",
  "about.raceRoomPutYour": "Race the room to put your letters back in order.",
  "about.nagARam": "Nag a Ram",
  "about.turnOneWordIntoAnother": "Turn one word into another: a lemon is a melon. Alone or together.",
  "about.ghotidle": "Ghotidle",
  "about.ghotiSpellsFishIf":
    "GHOTI spells fish, if you think about it. Find the word behind a new odd spelling each day.",
  "about.sleighRace": "The race",
  "about.eachWordMovesYour": "Each word speeds you along, and each run fits its player, so anyone can win.",
  "about.spellItWrong": "Spell It Wrong",
  "about.inventOddSpellingRead": "Invent an odd spelling, read everyone else’s, and vote for the best.",
  "about.spellingTest": "Spelling test",
  "about.classKitchenTableWeeks":
    "For a class or a kitchen table: this week’s words, spoken aloud, with homework and reports.",
} as const;
