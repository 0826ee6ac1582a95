card {
  name = "Round Swing",
  type = "attack",
  rarity = "common",
  hero = "breaker",
  cost = 1,
  initiative = 66,
  color = "#d08a4a",
  icon = "rotate-cw",
  target = targets.self { area = areas.ring(), only = "enemies" },
  actions = { actions.attack(up(5, 7)) },
}
