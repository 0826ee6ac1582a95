card {
  name = "Impervious",
  flavor = "The wall blinks first.",
  type = "skill",
  rarity = "rare",
  cost = 2,
  actions = { actions.block(up(30, 40)) },
  exhaust = true,
}
