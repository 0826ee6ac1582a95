card {
  name = "Dropkick",
  type = "attack",
  rarity = "uncommon",
  cost = 1,
  icon = "footprints",
  target = targets.chosen_enemy(),
  actions = {
    actions.attack(up(5, 8)),
    when(conditions.target_has("vulnerable"), { actions.gain_energy(1), actions.draw(1) }),
  },
}
