card {
  name = "Caltrops",
  type = "skill",
  rarity = "uncommon",
  hero = "cutpurse",
  cost = 1,
  initiative = 28,
  color = "#8f9fe8",
  icon = "triangle-alert",
  target = targets.free_cell { range = 3 },
  actions = { actions.place("spikes", up(5, 8)), actions.block(4) },
}
