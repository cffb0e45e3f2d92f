// What a player is told when a call fails, or is over a limit.
export const failures = {
  "failure.offline": "We can’t reach Tinsel. Check your connection, and try again.",
  "failure.unknown": "Something went wrong. Please try again.",
  "failure.serverError": "Something went wrong on our side. Please try again.",
  "failure.allowanceUsedUp": "This site has used up today’s free allowance. It will be back after midnight UTC.",
  "failure.allowanceBackSoon":
    "This site has used up its free allowance for today. It comes back at midnight UTC, within the hour.",
  "failure.allowanceBackInHours": {
    one: "This site has used up its free allowance for today. It comes back at midnight UTC, in about an hour.",
    other: "This site has used up its free allowance for today. It comes back at midnight UTC, in about {count} hours.",
  },
  "failure.overloaded": "Tinsel is very busy. Please try again in a moment.",
  "failure.diskFull": "The server has run out of room, so nothing can be saved.",
  "failure.newerVersion": "This was saved by a newer version of Tinsel, and opens once this site is updated.",
  "limit.newRooms": "One network may make about 60 new rooms a minute. Please wait a moment and try again.",
  "limit.roomVisits":
    "One network may make about 600 room look-ups and connections a minute. Please wait a moment and try again.",
  "limit.calls": "One network may make about 1,200 calls a minute. Please wait a moment and try again.",
  "limit.onePlayer": "One player may make about 600 calls a minute. Please wait a moment and try again.",
  "limit.allPlayers":
    "The players on one network may make about 12,000 calls a minute. Please wait a moment and try again.",
} as const;
