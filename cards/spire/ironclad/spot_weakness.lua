card {
  name = "Spot Weakness",
  type = "skill",
  rarity = "uncommon",
  cost = 1,
  target = targets.chosen_enemy(),
  actions = { when(conditions.target_attacks(), { actions.gain("strength", up(3, 4)) }) },
}
