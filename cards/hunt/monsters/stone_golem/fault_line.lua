card {
  name = "Fault Line",
  color = "#a39e93",
  icon = "activity",
  target = targets.healthiest_enemy { area = areas.cross(2) },
  actions = { actions.schedule("quake", 14) },
}
