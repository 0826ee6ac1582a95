-- Keywords for every game. Each id is a card field, as in `exhaust = true`.

---The card goes to the exhaust pile once played.
keyword {
  name = "Exhaust",
  text = "Once played, this card is out for the rest of the fight.",
  after_play = "exhaust",
  color = "#e08a5a",
  icon = "flame",
}

---The card is exhausted if it is still in hand when the turn ends.
keyword {
  name = "Ethereal",
  text = "If this card is in your hand when the turn ends, it is exhausted.",
  at_turn_end = "exhaust",
  color = "#a9b8f0",
  icon = "ghost",
}

---The card starts each fight on top of the draw pile.
keyword {
  name = "Innate",
  text = "This card starts each fight in your hand.",
  starts_on_top = true,
  color = "#f0cf6b",
  icon = "sunrise",
}

---The card stays in hand when the turn ends.
keyword {
  name = "Retain",
  text = "This card stays in your hand when the turn ends.",
  at_turn_end = "hand",
  color = "#7fd0b0",
  icon = "pin",
}
