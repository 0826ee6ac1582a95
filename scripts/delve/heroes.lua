hero {
  name = "Breaker",
  text = "Slow and hard to shift. Throws monsters into spikes and each other.",
  color = "#d08a4a",
  icon = "hammer",
  hp = 50,
  initiative = 50,
  deck = "breaker",
}

hero {
  name = "Lamplighter",
  text = "Burns whole rooms from a distance, and mends the other delver.",
  color = "#f2d06b",
  icon = "lamp",
  hp = 30,
  initiative = 35,
  deck = "lamplighter",
}

hero {
  name = "Cutpurse",
  text = "Acts first, and punishes whatever is slower. Moves 1 space further.",
  color = "#8f9fe8",
  icon = "venetian-mask",
  hp = 32,
  initiative = 15,
  deck = "cutpurse",
  move_steps = { add = 1 },
}
