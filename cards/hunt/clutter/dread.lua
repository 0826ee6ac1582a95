card {
  name = "Dread",
  type = "status",
  cost = "unplayable",
  color = "#8a8f9c",
  icon = "ghost",
  actions = {},
  ethereal = true,
}
