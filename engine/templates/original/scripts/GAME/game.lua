game {
  name = "{title}",
  text = "Get over the pass before the snow does.",
  color = "#e8a04c",
  icon = "mountain-snow",
  party = { "knight" },
  energy = 3,
  draw = 5,
  -- Each monster shows its next move.
  intents = true,
}

-- A deck is a file in decks/{game}/. An icon is any of lucide.dev.
hero { name = "Knight", text = "Blocks, and hits back.", color = "#6f9fd8", icon = "sword", hp = 44, deck = "knight" }
hero { name = "Witch", text = "Lights a fire, and waits.", color = "#c07ad8", icon = "flame", hp = 38, deck = "witch" }
