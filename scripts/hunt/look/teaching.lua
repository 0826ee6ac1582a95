theme {
  tips = {
    { text = "You lead all three survivors. Click one, then play their cards, or click a lit cell to walk there." },
    {
      text = "Point at a monster. The red cells show where its cards can reach, for how much, and how likely that is.",
    },
    { when = "aiming", text = "Point at a target before you click. The board shows what the card will do." },
    { when = "second_round", text = "A monster's played cards stay out until its deck is empty. Count what is left." },
    {
      when = "map",
      text = "Wounds last from fight to fight, and each win makes the monsters stronger. Plan for a rest.",
    },
  },
  rules = {
    {
      title = "The hunt",
      text = "Three survivors face the monsters of the wood. Kill every monster to win a fight. "
        .. "It is lost when the last survivor falls.",
    },
    {
      title = "Your turn",
      text = "Each survivor draws 5 cards and has 3 energy. Act with them in any order, and switch as often as you like.\n\n"
        .. "A card costs the energy in its corner. A walk of up to 3 steps costs 1. Nobody steps diagonally, "
        .. "and walls block both steps and sight.\n\n"
        .. "Block absorbs damage until its holder's next turn.",
    },
    {
      title = "The monsters",
      text = "When you end the turn, each monster turns over the top card of its own deck. "
        .. "The card says whom it goes for, and what it does.\n\n"
        .. "The order of a deck is hidden, but what is in it is not. A monster shuffles only when its deck is empty, "
        .. "so the fewer cards it has left, the more you know.",
    },
    {
      title = "An expedition",
      text = "Pick a way through the wood, room by room, to the boss at its end. "
        .. "Your survivors keep their wounds, cards, relics and potions.\n\n"
        .. "Monsters start with 1 Strength for each fight that you have won. Amber buys things from the trader.",
    },
  },
}
