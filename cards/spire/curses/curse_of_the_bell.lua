card {
  name = "Curse of the Bell",
  type = "curse",
  rarity = "special",
  cost = "unplayable",
  icon = "bell",
  text = "It cannot leave your deck.",
  tags = { "permanent" },
}
