card {
  name = "Hack",
  flavor = "Rock, root or rib.",
  type = "attack",
  rarity = "basic",
  cost = 1,
  initiative = 45,
  color = "#b8b0a0",
  icon = "sword",
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(5, 7)) },
}
