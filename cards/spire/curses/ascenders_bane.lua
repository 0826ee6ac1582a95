card {
  id = "ascenders_bane",
  name = "Ascender's Bane",
  type = "curse",
  rarity = "special",
  cost = "unplayable",
  icon = "mountain",
  text = "It cannot leave your deck.",
  ethereal = true,
  tags = { "permanent" },
}
