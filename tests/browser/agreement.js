/** The phone's view of hands and games, in the shape that `test_agreement.py` builds from the server's. */
export async function scoreOnPhone({ scripts, hands, states }) {
  const { scorecard, scoreText } = await import(`${scripts}/scorecard.js`);
  const { explain, explainExtras, headline, remarks } = await import(`${scripts}/words.js`);
  const handScore = (scored) => scored && [scored.points, scored.cancelled, scored.kept, explain(scored)];
  return {
    hands: hands.flatMap(([table, texts]) => texts.map((text) => handScore(scoreText(text, table)))),
    games: states.map(scorecard).map((card) => ({
      summary: [card.finished, card.settled, card.lastHole, card.current?.number ?? null, headline(card)],
      remarks: remarks(card),
      ranking: card.ranking.map((line) => [line.player.id, line.total, line.settledTotal, line.place, line.left]),
      holes: card.holes.map((hole) => [
        hole.complete,
        hole.counted,
        hole.cells.map((cell) => [cell.seat, cell.score, cell.running, cell.best, cell.suspect, explainExtras(cell)]),
      ]),
    })),
  };
}
