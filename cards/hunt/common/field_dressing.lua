card {
  name = "Field Dressing",
  type = "skill",
  rarity = "uncommon",
  cost = 1,
  color = "#d2b48c",
  icon = "bandage",
  target = targets.chosen_ally(),
  actions = { actions.mend(up(6, 9)), actions.cleanse() },
  exhaust = true,
}
