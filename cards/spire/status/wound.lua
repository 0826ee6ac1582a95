card {
  name = "Wound",
  type = "status",
  rarity = "special",
  cost = "unplayable",
  icon = "bandage",
}
