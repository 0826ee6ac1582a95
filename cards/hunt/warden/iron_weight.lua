card {
  name = "Iron Weight",
  type = "attack",
  rarity = "uncommon",
  hero = "warden",
  cost = up(1, 0),
  color = "#6f9fe0",
  icon = "weight",
  target = targets.chosen_enemy(),
  actions = { actions.block(3), actions.attack(amounts.block()) },
}
