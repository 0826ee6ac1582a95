card {
  name = "Torch",
  flavor = "Now they can see you too.",
  type = "skill",
  rarity = "common",
  hero = "alchemist",
  cost = up(1, 0),
  color = "#e8a04c",
  icon = "flame",
  target = targets.chosen_cell { range = 4 },
  actions = { actions.ignite(), actions.draw(2) },
}
