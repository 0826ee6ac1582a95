card {
  name = "Dark Embrace",
  type = "power",
  rarity = "uncommon",
  cost = up(2, 1),
  icon = "eclipse",
  actions = { actions.power("dark_embrace", 1) },
}
