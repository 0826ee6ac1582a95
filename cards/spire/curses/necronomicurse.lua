card {
  name = "Necronomicurse",
  type = "curse",
  rarity = "special",
  cost = "unplayable",
  icon = "book",
  text = "It cannot leave your deck, and comes back if it is exhausted.",
  on_exhaust = { defer = true, actions.add_card("necronomicurse", 1, "hand") },
  tags = { "permanent" },
}
