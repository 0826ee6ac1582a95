card {
  name = "Dazed",
  type = "status",
  rarity = "special",
  cost = "unplayable",
  icon = "shell",
  ethereal = true,
}
