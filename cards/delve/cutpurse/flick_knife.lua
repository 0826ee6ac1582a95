card {
  name = "Flick Knife",
  type = "attack",
  rarity = "basic",
  hero = "cutpurse",
  cost = 1,
  initiative = 22,
  color = "#8f9fe8",
  icon = "send",
  target = targets.chosen_enemy { range = 3 },
  actions = { actions.attack(up(2, 4)), actions.apply("bleed", 2) },
}
