card {
  name = "First Cut",
  type = "attack",
  rarity = "basic",
  hero = "cutpurse",
  cost = 1,
  initiative = 30,
  color = "#8f9fe8",
  icon = "slice",
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(4, 6)), when(conditions.quicker(), { actions.attack(3) }) },
}
