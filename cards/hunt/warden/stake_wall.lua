card {
  name = "Stake Wall",
  type = "skill",
  rarity = "uncommon",
  hero = "warden",
  cost = up(1, 0),
  color = "#6f9fe0",
  icon = "fence",
  target = targets.free_cell { range = 2 },
  actions = { actions.place("palisade"), actions.draw(2) },
}
