// The oh-hell preset for four, with ohhell's deal, so that both servers can be sent the same moves.
// It keeps only the current hand and the totals.
const { createHash } = require("node:crypto");
const { INVALID_MOVE } = require("boardgame.io/core");

const RANKS = "23456789TJQKA";
const PACK = [..."SHDC"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
const SEATS = [0, 1, 2, 3];
const HANDS = 19;

function deal(seed, number, dealer) {
  const size = Math.abs(10 - number) + 1;
  const key = (card) => createHash("sha256").update(`${seed}:${number}:${card}`).digest("hex");
  const pack = PACK.map((card) => key(card) + card).sort().map((keyed) => keyed.slice(-2));
  const dealt = pack.slice(0, 4 * size);
  const cards = SEATS.map((seat) => dealt.filter((_, index) => (dealer + 1 + index) % 4 === seat));
  const turn = (dealer + 1) % 4;
  const bids = [null, null, null, null];
  return { number, size, dealer, turn, cards, turnUp: pack[4 * size], bids, won: [0, 0, 0, 0], trick: [] };
}

function bid({ G }, tricks) {
  if (G.bids[G.turn] !== null || !Number.isInteger(tricks) || tricks < 0 || tricks > G.size) return INVALID_MOVE;
  if (G.turn === G.dealer && G.bids.reduce((sum, each) => sum + each, tricks) === G.size) return INVALID_MOVE;
  G.bids[G.turn] = tricks;
  G.turn = (G.turn + 1) % 4;
}

function play({ G }, card) {
  const held = G.cards[G.turn];
  const led = G.trick[0]?.[1];
  if (G.bids.includes(null) || !held.includes(card)) return INVALID_MOVE;
  if (card[1] !== led && held.some((each) => each[1] === led)) return INVALID_MOVE;
  held.splice(held.indexOf(card), 1);
  G.trick.push(card);
  G.turn = (G.turn + 1) % 4;
  if (G.trick.length === 4) finishTrick(G, led);
}

function finishTrick(G, led) {
  const strengths = G.trick.map(
    ([rank, suit]) => RANKS.indexOf(rank) + (suit === G.turnUp[1] ? 200 : suit === led ? 100 : 0),
  );
  G.turn = (G.turn + strengths.indexOf(Math.max(...strengths))) % 4;
  G.won[G.turn] += 1;
  G.trick = [];
  if (G.cards[0].length) return;
  for (const seat of SEATS) if (G.won[seat] === G.bids[seat]) G.scores[seat] += 10 + G.bids[seat];
  if (G.number < HANDS) Object.assign(G, deal(G.seed, G.number + 1, (G.dealer + 1) % 4));
}

module.exports = {
  name: "oh-hell",
  disableUndo: true,
  setup: (_, { seed, dealer }) => ({ seed, scores: [0, 0, 0, 0], ...deal(seed, 1, dealer) }),
  moves: { bid: { move: bid, client: false }, play: { move: play, client: false } },
  turn: { maxMoves: 1, order: { first: ({ G }) => G.turn, next: ({ G }) => G.turn } },
  endIf: ({ G }) => (G.cards.every((held) => !held.length) ? { scores: [...G.scores] } : undefined),
  playerView: ({ G, playerID }) => ({ ...G, seed: null, cards: G.cards[playerID] ?? [] }),
};
