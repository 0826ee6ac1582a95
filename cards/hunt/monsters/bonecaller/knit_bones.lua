card {
  name = "Knit Bones",
  color = "#a85fb8",
  icon = "heart-plus",
  target = targets.wounded_ally(),
  actions = { actions.mend(10), actions.apply("spines", 2) },
}
