card {
  name = "Twist the Blade",
  type = "attack",
  rarity = "uncommon",
  hero = "cutpurse",
  cost = 1,
  initiative = 60,
  color = "#8f9fe8",
  icon = "droplet",
  target = targets.chosen_enemy(),
  actions = { actions.attack(amounts.per_target_stack(7, up(2, 3), "bleed")) },
}
