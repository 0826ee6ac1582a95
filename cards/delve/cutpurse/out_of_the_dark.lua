card {
  name = "Out of the Dark",
  type = "attack",
  rarity = "uncommon",
  hero = "cutpurse",
  cost = 1,
  initiative = 34,
  color = "#8f9fe8",
  icon = "moon",
  target = targets.chosen_enemy { range = 5 },
  actions = { actions.teleport(), actions.attack(up(5, 8), { range = 1 }) },
}
