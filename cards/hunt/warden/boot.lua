card {
  name = "Boot",
  type = "skill",
  rarity = "basic",
  hero = "warden",
  cost = 0,
  color = "#6f9fe0",
  icon = "footprints",
  target = targets.chosen_enemy(),
  actions = { actions.knock_back(2, up(4, 7)) },
}
