card {
  name = "Wide Swing",
  type = "attack",
  rarity = "common",
  hero = "warden",
  cost = 1,
  color = "#6f9fe0",
  icon = "rotate-cw",
  target = targets.self { area = areas.ring(), only = "enemies" },
  actions = { actions.attack(up(7, 10)) },
}
