card {
  name = "Fistful of Knives",
  type = "attack",
  rarity = "rare",
  hero = "cutpurse",
  cost = 2,
  initiative = 46,
  color = "#8f9fe8",
  icon = "asterisk",
  target = targets.self { area = areas.blast(3), only = "enemies" },
  actions = { actions.attack(up(3, 5)), actions.apply("bleed", 3) },
}
