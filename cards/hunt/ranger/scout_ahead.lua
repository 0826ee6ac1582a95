card {
  name = "Scout Ahead",
  type = "skill",
  rarity = "uncommon",
  hero = "ranger",
  cost = 0,
  color = "#6cc070",
  icon = "binoculars",
  target = targets.all_enemies(),
  actions = { actions.peek(1), actions.draw(up(1, 2)) },
}
