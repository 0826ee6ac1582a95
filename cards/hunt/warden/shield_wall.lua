card {
  name = "Shield Wall",
  type = "skill",
  rarity = "uncommon",
  hero = "warden",
  cost = 2,
  color = "#6f9fe0",
  icon = "brick-wall-shield",
  target = targets.self { area = areas.blast(2), only = "allies" },
  actions = { actions.protect(up(9, 12)) },
}
