card {
  name = "Acid Rain",
  color = "#5fb894",
  icon = "cloud-rain",
  target = targets.random_enemy { area = areas.blast(1) },
  actions = { actions.place("acid") },
}
