card {
  name = "Infernal Blade",
  type = "skill",
  rarity = "uncommon",
  cost = up(1, 0),
  actions = { actions.add_random_card("attack") },
  exhaust = true,
}
