card {
  name = "Bandage",
  type = "skill",
  rarity = "uncommon",
  cost = 1,
  initiative = 75,
  color = "#b8b0a0",
  icon = "bandage",
  exhaust = true,
  target = targets.chosen_ally(),
  actions = { actions.mend(up(5, 8)), actions.remove_status("bleed") },
}
