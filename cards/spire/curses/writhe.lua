card {
  name = "Writhe",
  type = "curse",
  rarity = "special",
  pool = "curse",
  cost = "unplayable",
  icon = "worm",
  innate = true,
}
