theme {
  tips = {
    { text = "The sign over a monster is what it will do next. Block that much, and attack with what is left." },
    { when = "second_round", text = "Block is gone as your next turn starts, and so is any energy that you saved." },
    { when = "map", text = "An elite is a hard fight that pays a relic. Look for one with a campfire after it." },
    { when = "shop", text = "Removing a weak card makes you draw the good ones more often." },
  },
  rules = {
    {
      title = "The climb",
      text = "Pick a way up each act's map, and beat the boss at its top. Your HP, deck, relics and potions "
        .. "go with you. At 0 HP the run is over.",
    },
    {
      title = "A turn",
      text = "You draw 5 cards and have 3 energy. Play what you can pay for, and end the turn. "
        .. "The rest of your hand is discarded, and the discards are shuffled when the draw pile runs out.\n\n"
        .. "Then each monster does what the sign over it showed. Block absorbs damage until your next turn.",
    },
    {
      title = "Between fights",
      text = "A win offers cards, of which you may take one or none. Gold buys cards, relics and potions in a shop. "
        .. "At a campfire you heal, or upgrade a card.\n\n"
        .. "A relic works for the whole run. A potion is used once, and costs no energy.",
    },
  },
}
