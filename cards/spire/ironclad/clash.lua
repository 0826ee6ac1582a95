card {
  name = "Clash",
  type = "attack",
  rarity = "common",
  cost = 0,
  icon = "swords",
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(14, 18)) },
  playable = conditions.hand_only("attack"),
}
