card {
  name = "Battle Trance",
  type = "skill",
  rarity = "uncommon",
  cost = 0,
  icon = "eye",
  actions = { actions.draw(up(3, 4)), actions.power("no_draw", 1) },
}
