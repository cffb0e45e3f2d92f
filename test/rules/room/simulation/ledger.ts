import assert from "node:assert/strict";

/** Keeps the score from what players were told, by the published rules, and holds the room to it. */
export class Ledger {
  #rounds = new Map();

  #sheet(roundId) {
    if (!this.#rounds.has(roundId))
      this.#rounds.set(roundId, {
        solves: [],
        close: new Set(),
        guesses: new Map(),
        words: new Map(),
        helped: new Set(),
        accepted: new Set(),
      });
    return this.#rounds.get(roundId);
  }

  /** A bot has no socket to be told anything on. One event can see it solve, and the next round start. */
  noteBots(game, seats) {
    const isBot = (playerId) => seats.some(({ id, bot }) => id === playerId && bot);
    for (const round of game?.rounds.slice(-2) ?? []) {
      const { solves } = this.#sheet(round.id);
      for (const playerId of round.warmUp || round.shared?.stage || round.gameType === "spelling-test"
        ? []
        : round.solverIds.filter(isBot)) {
        if (solves.some((solve) => solve.playerId === playerId)) continue;
        const { state } = round.attempts[playerId] ?? {};
        if (!state) {
          // Its tries went with the round, so here the room's own placing is taken on trust.
          this.#sheet(round.id).trusted = round.result.placements;
          continue;
        }
        const multiplier = state.palindrome ? 2 : 1;
        const tookMs = round.solvedInMs?.[playerId] ?? 0;
        solves.push({ playerId, tookMs, guessCount: state.length ?? 0, multiplier, bonus: state.speedBonus ?? 0 });
      }
    }
  }

  /** `challenge` is the round as it stood when the answer came, if one was in play. */
  noteReply(playerId, { roundId, answer }, reply, { challenge, hasTurns, tookMs, paused, settings, now }) {
    const sheet = this.#sheet(roundId);
    // Turns can begin after a place has been told. From then on, places wait for the results.
    const firm = (verdict) => (hasTurns ? { ...verdict, place: 0, points: 0, helped: 0 } : verdict);
    if (reply.correct && reply.wordNumber) {
      const words = sheet.words.get(playerId) ?? new Map();
      const told = words.get(reply.wordNumber);
      if (told)
        return assert.deepEqual(firm(reply), firm(told), "scoring: a race's word sent again gets its first verdict");
      assert(
        [...words.values()].every(({ distance }) => distance <= reply.distance),
        "scoring: a sleigh went back",
      );
      sheet.words.set(playerId, words.set(reply.wordNumber, reply));
      if (reply.distance < 1 || challenge.warmUp) return;
    }
    const first = sheet.solves.find((solve) => solve.playerId === playerId);
    if (first) {
      if (answer === first.answer && !first.reply.wordNumber && challenge !== "new game") {
        assert.deepEqual(firm(reply), firm(first.reply), "scoring: a repeat gets its first verdict");
      }
      return;
    }
    const isGuess = reply.letters && !reply.repeat && !reply.homophone;
    if (!reply.correct && !isGuess && reply.reason !== "close") return;
    assert(challenge?.roundId === roundId && !paused, "scoring: an answer counts only while its round is in play");
    assert(challenge.endsAt === null || now < challenge.endsAt, "scoring: no answer counts after the deadline");
    if (reply.reason === "close") sheet.close.add(playerId);
    if (isGuess) sheet.guesses.set(playerId, 1 + (sheet.guesses.get(playerId) ?? 0));
    const guessCount = sheet.guesses.get(playerId) ?? 0;
    assert(guessCount <= 6, "scoring: six guesses at most");
    if (!reply.correct) return;

    const isGhotidle = challenge.gameType === "ghotidle";
    const isPicture = challenge.pictureWords?.some(({ playerIds }) => playerIds.includes(playerId));
    const isTimed =
      !isPicture && settings.speedBonus && challenge.gameType === "word-scramble" && challenge.endsAt !== null;
    const bonus = isTimed ? Math.round((10 * (challenge.endsAt - now)) / challenge.durationMs) : 0;
    const multiplier =
      challenge.gameType === "nag-a-ram" && !isPicture && answer === [...answer].reverse().join("") ? 2 : 1;
    sheet.solves.push({
      playerId,
      guessCount: isGhotidle && isPicture ? 3 : guessCount,
      multiplier,
      bonus,
      tookMs: hasTurns ? tookMs : 0,
      answer,
      reply,
    });
    const { place, points, helped } =
      isGhotidle || hasTurns ? {} : this.#placements(roundId).find((own) => own.playerId === playerId);
    assert.deepEqual(
      [reply.place, reply.points],
      [helped ? undefined : place, points],
      "scoring: a solver is told the next place",
    );
  }

  #placements(roundId) {
    if (this.#sheet(roundId).trusted) return this.#sheet(roundId).trusted;
    const { helped } = this.#sheet(roundId);
    const solves = this.#sheet(roundId).solves.toSorted((a, b) => a.tookMs - b.tookMs);
    const alone = solves
      .filter(({ playerId }) => !helped.has(playerId))
      .toSorted((a, b) => a.guessCount - b.guessCount);
    return [
      ...alone.map(({ playerId, multiplier, bonus }, index) => ({
        playerId,
        points: ([30, 20][index] ?? 10) * multiplier + bonus,
      })),
      ...solves.flatMap(({ playerId }) => (helped.has(playerId) ? [{ playerId, points: 10, helped: true }] : [])),
    ].map((placement, index) => ({ ...placement, place: index + 1 }));
  }

  noteProgress({ roundId, gifts = [], players }) {
    const { helped, words } = this.#sheet(roundId);
    for (const { toId } of gifts) helped.add(toId);
    for (const { playerId, solvedCount } of players.filter(({ playerId }) => words.has(playerId))) {
      assert.equal(solvedCount, words.get(playerId).size, "scoring: each of a race's words counts once");
    }
  }

  /** Spell It Wrong: a right reading, a creation or a vote. */
  noteCreationReply(playerId, { roundId, answer }) {
    this.#sheet(roundId).accepted.add(`${playerId} ${answer}`);
  }

  #checkCreations({ roundId, creations, points, pictureAnswers = [] }) {
    const sheet = this.#sheet(roundId);
    const due = new Map();
    const add = (playerId, won) => due.set(playerId, won + (due.get(playerId) ?? 0));
    for (const { word, authorId, authorPoints, favourite, guesses } of creations) {
      const readerIds = guesses.filter(({ correct }) => correct).map(({ playerId }) => playerId);
      const told = Object.keys(points).filter((id) => sheet.accepted.has(`${id} ${word}`));
      assert(
        told.every((id) => readerIds.includes(id)),
        "scoring: an acknowledged reading was lost",
      );
      assert(authorPoints === 10 || readerIds.length > 0, "scoring: an author whom nobody got");
      add(authorId, authorPoints + (favourite ? 20 : 0));
      for (const id of readerIds) add(id, 10);
    }
    for (const { answer, playerIds } of pictureAnswers)
      for (const id of playerIds) if (sheet.accepted.has(`${id} ${answer}`)) add(id, 20);
    assert(creations.length <= 8, "a round shows eight creations at most");
    sheet.creationPoints = due;
  }

  /** Say It and Stands For. */
  #checkPartyPoints({ turns = [], entries = [], unshownCount = 0, points }) {
    const due = [
      ...turns.flatMap(({ speakerId, got }) =>
        got.flatMap(({ guesserId }) => [
          [speakerId, 5],
          [guesserId, 5],
        ]),
      ),
      ...entries.map(({ authorId, votes, favourite }) => [authorId, 10 + 10 * votes + (favourite ? 20 : 0)]),
    ];
    const owed = (id) => due.reduce((sum, [playerId, won]) => sum + (playerId === id ? won : 0), 0);
    const extras = Object.entries(points)
      .map(([id, won]) => won - owed(id))
      .filter(Boolean);
    assert(extras.length <= unshownCount && extras.every((won) => won === 10), "scoring: points follow what was shown");
    assert(Math.max(turns.length, entries.length) <= 8, "a round has eight speakers or entries at most");
  }

  checkResults({ roundId, placements, teamStar, ...results }) {
    if (results.turns || results.entries) return this.#checkPartyPoints(results);
    if (results.creations) return this.#checkCreations({ roundId, ...results });
    assert.deepEqual(placements, this.#placements(roundId), "scoring: each solver has one place, with no gaps");
    assert.equal(teamStar, placements.length > 0, "scoring: a star for a round that anyone solves");
  }

  checkTotals({ rounds, players }) {
    const totals = new Map();
    for (const { id, shared, result } of rounds.filter(({ result }) => result)) {
      const points = new Map([...this.#sheet(id).close].map((playerId) => [playerId, 5]));
      for (const placement of this.#placements(id)) points.set(placement.playerId, placement.points);
      const unshown = this.#sheet(id).creationPoints ? shared.queue.slice(shared.stage === "read" ? 1 : 0) : [];
      for (const { authorId } of unshown) totals.set(authorId, 10 + (totals.get(authorId) ?? 0));
      // A host's End goes to the podium with no results to check.
      for (const [playerId, won] of shared?.stage
        ? (this.#sheet(id).creationPoints ?? Object.entries(result.points))
        : points)
        totals.set(playerId, won + (totals.get(playerId) ?? 0));
    }
    for (const { id, score } of players) {
      assert.equal(score, totals.get(id) ?? 0, "scoring: each correct answer is scored exactly once");
    }
  }
}
