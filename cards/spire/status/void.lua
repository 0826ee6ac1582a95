card {
  name = "Void",
  type = "status",
  rarity = "special",
  cost = "unplayable",
  icon = "circle-off",
  ethereal = true,
  on_draw = { actions.gain_energy(-1) },
}
