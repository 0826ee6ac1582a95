card {
  name = "Power Through",
  type = "skill",
  rarity = "uncommon",
  cost = 1,
  icon = "bandage",
  actions = { actions.add_card("wound", 2, "hand"), actions.block(up(15, 20)) },
}
