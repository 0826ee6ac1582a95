card {
  name = "Stomp",
  type = "attack",
  rarity = "uncommon",
  hero = "warden",
  cost = 2,
  color = "#6f9fe0",
  icon = "expand",
  target = targets.self { area = areas.blast(1), only = "enemies" },
  actions = { actions.attack(up(11, 14)), actions.knock_back(2, 5) },
}
