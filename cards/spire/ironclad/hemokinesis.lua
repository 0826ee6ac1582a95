card {
  name = "Hemokinesis",
  type = "attack",
  rarity = "uncommon",
  cost = 1,
  target = targets.chosen_enemy(),
  actions = { actions.lose_hp(2), actions.attack(up(15, 20)) },
}
