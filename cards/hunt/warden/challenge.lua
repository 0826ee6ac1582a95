card {
  name = "Challenge",
  type = "skill",
  rarity = "basic",
  hero = "warden",
  cost = 1,
  color = "#6f9fe0",
  icon = "megaphone",
  actions = { actions.block(up(6, 9)), actions.gain("taunt", 1) },
}
