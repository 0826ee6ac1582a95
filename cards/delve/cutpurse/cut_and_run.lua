card {
  name = "Cut and Run",
  type = "attack",
  rarity = "common",
  hero = "cutpurse",
  cost = 1,
  initiative = 12,
  color = "#8f9fe8",
  icon = "footprints",
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(6, 8)), actions.move_away(2) },
}
