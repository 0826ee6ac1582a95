card {
  name = "Foul Glob",
  color = "#5fb894",
  icon = "droplet",
  target = targets.healthiest_enemy(),
  actions = {
    actions.move_towards(2),
    actions.attack(5, { range = 5 }),
    when(conditions.unblocked(), { actions.give_card("sludge", 1, "draw") }),
  },
}
