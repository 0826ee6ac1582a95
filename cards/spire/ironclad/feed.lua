card {
  name = "Feed",
  type = "attack",
  rarity = "rare",
  cost = 1,
  icon = "drumstick",
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(10, 12)), when(conditions.fatal(), { actions.gain_max_hp(up(3, 4)) }) },
  exhaust = true,
  tags = { "heals" },
}
