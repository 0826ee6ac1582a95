card {
  name = "Bandage Up",
  type = "skill",
  rarity = "uncommon",
  pool = "colorless",
  cost = 0,
  icon = "bandage",
  color = "#a6abb8",
  actions = { actions.heal(up(4, 6)) },
  exhaust = true,
  tags = { "heals" },
}
