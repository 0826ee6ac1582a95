card {
  name = "Brute Force",
  type = "power",
  rarity = "rare",
  hero = "warden",
  cost = 1,
  color = "#6f9fe0",
  icon = "hand-fist",
  actions = { actions.gain("brutal", up(2, 3)), actions.gain("strength", 1) },
}
