card {
  name = "Plate Up",
  flavor = "Every dent is a wound that went elsewhere.",
  type = "power",
  rarity = "uncommon",
  hero = "warden",
  cost = 1,
  color = "#6f9fe0",
  icon = "anvil",
  actions = { actions.gain("armor", up(3, 4)) },
}
