game {
  name = "Hunt",
  text = "Three survivors, one board, and monsters that each play their own deck.",
  color = "#c9803a",
  icon = "paw-print",
  party = { "warden", "ranger", "alchemist" },
  encounter = "forest_edge",
  energy = 3,
  draw = 5,
  walk = { cost = 1, steps = 3 },
  hero_word = "Survivor",
  monster_word = "Monster",
}
