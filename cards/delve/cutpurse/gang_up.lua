card {
  name = "Gang Up",
  type = "attack",
  rarity = "common",
  hero = "cutpurse",
  cost = 1,
  initiative = 52,
  color = "#8f9fe8",
  icon = "users",
  target = targets.chosen_enemy(),
  actions = { actions.attack(amounts.per_flanker(up(7, 9), 5)) },
}
