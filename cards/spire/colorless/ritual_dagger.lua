counter { name = "Lasting Damage", text = "This copy deals {stacks} more, for the rest of the run.", resets = "never" }

card {
  name = "Ritual Dagger",
  type = "attack",
  rarity = "special",
  cost = 1,
  icon = "sword",
  color = "#a6abb8",
  target = targets.chosen_enemy(),
  actions = {
    actions.attack(amounts.plus_copy(15, "lasting_damage")),
    when(conditions.fatal(), { actions.add_to_copy("lasting_damage", up(3, 5)) }),
  },
  exhaust = true,
}
