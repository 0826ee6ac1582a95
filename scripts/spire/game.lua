game {
  name = "Spire",
  text = "One ironclad, one deck, and sixteen floors between you and the boss.",
  color = "#c8503c",
  icon = "castle",
  party = { "ironclad" },
  energy = 3,
  draw = 5,
  intents = true,
  monsters_lose_block = "together",
  lock_attacks = true,
  dying_finish_cards = true,
}

hero {
  name = "Ironclad",
  text = "Trades blood for strength.",
  hp = 80,
  deck = "starter",
  relics = { "burning_blood" },
  color = "#c8503c",
  icon = "sword",
}
