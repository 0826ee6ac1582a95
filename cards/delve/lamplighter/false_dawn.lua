card {
  name = "False Dawn",
  type = "attack",
  rarity = "rare",
  hero = "lamplighter",
  cost = 3,
  initiative = 92,
  color = "#f2d06b",
  icon = "sunrise",
  target = targets.self { area = areas.blast(4), only = "enemies" },
  actions = { actions.attack(up(8, 11)), actions.apply("dazzled", 1) },
}
