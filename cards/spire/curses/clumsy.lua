card {
  name = "Clumsy",
  type = "curse",
  rarity = "special",
  pool = "curse",
  cost = "unplayable",
  icon = "footprints",
  ethereal = true,
}
