// Several players on one device.
export const sharing = {
  "sharing.needsOwnDevices":
    "In a lesson everyone spells the same word, so each pupil needs a device of their own. Pick another game, or leave one player on each device.",
  "sharing.deviceFull": "One device can have {most} players at most.",
  "sharing.namesUsedUp": "One device can use {most} names in a game. Add this player when the game is over.",
  "sharing.deviceBarred":
    "A host removed a player from this device, so nobody can be added here until that player is let back in.",
  "sharing.notYourTurn": "It isn’t your turn.",
  "sharing.timeUp": "Your time is up.",
} as const;
