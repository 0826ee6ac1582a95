card {
  name = "Trip Wire",
  type = "skill",
  rarity = "common",
  hero = "cutpurse",
  cost = 0,
  initiative = 6,
  color = "#8f9fe8",
  icon = "cable",
  target = targets.chosen_enemy { range = 2 },
  actions = { actions.apply("pinned", 1), actions.delay(up(25, 50)) },
}
