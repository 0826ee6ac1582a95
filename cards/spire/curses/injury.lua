card {
  name = "Injury",
  type = "curse",
  rarity = "special",
  pool = "curse",
  cost = "unplayable",
  icon = "bandage",
}
