// The player's bids and cards. Which of them are legal is the server's word, in `game.you`.

import { cardFace } from "../ui/cards.js";
import { h } from "../ui/dom.js";
import { report } from "../ui/notices.js";
import { count } from "../ui/words.js";

const MOST_IN_A_NARROW_ROW = 10;

export function bidButtons(sitting) {
  const { you, hand } = sitting.game;
  const bids = [...you.legal_bids, you.barred_bid].filter((bid) => bid !== null).sort((a, b) => a - b);
  const bidButton = (bid) => {
    const isBarred = bid === you.barred_bid;
    const attributes = {
      ...offer(sitting, "bid", bid),
      "data-key": bid,
      "aria-label": isBarred ? `Bid ${bid}, barred` : `Bid ${bid}`,
      "aria-describedby": isBarred && "barred-reason",
      disabled: isBarred,
    };
    return h("button.bid", attributes, isBarred ? h("s", bid) : bid);
  };
  return h(
    "div.bids.paper",
    { role: "group", "aria-label": "Your bid", tabindex: -1 },
    h("h2", "How many tricks will you take?"),
    h(
      "div.numbers",
      { style: { "--across": bids.length > 7 ? Math.ceil(bids.length / 2) : bids.length } },
      bids.map(bidButton),
    ),
    you.barred_bid !== null &&
      h(
        "p",
        { id: "barred-reason" },
        `As dealer you can’t bid ${you.barred_bid}: the bids would add up to the ${count(hand.size, "trick")}.`,
      ),
  );
}

export function heldCards(sitting) {
  const { cards, legal_cards } = sitting.game.you;
  const cardButton = (card) => {
    const isLegal = legal_cards.includes(card);
    const attributes = { ...offer(sitting, "card", card), "aria-disabled": !isLegal };
    return cardFace(card, attributes, "button");
  };
  const rows = cards.length > MOST_IN_A_NARROW_ROW ? 2 : 1;
  return h(
    "div.held",
    {
      role: "group",
      "aria-label": "Your cards",
      tabindex: -1,
      class: { "to-play": legal_cards.length > 0 },
      style: { "--cards": cards.length || 1, "--narrow-across": Math.ceil(cards.length / rows) || 1 },
    },
    h("div", cards.map(cardButton)),
  );
}

function offer(sitting, kind, value) {
  return {
    class: { hinted: sitting.hint?.move[kind] === value, sending: sitting.sending?.[kind] === value },
    // The second click of a double click would land on whatever has taken this one's place.
    onclick: (click) => click.detail < 2 && sitting.move({ [kind]: value }).catch(report),
  };
}
