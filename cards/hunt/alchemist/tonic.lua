card {
  name = "Tonic",
  flavor = "It tastes as if it works.",
  type = "skill",
  hero = "alchemist",
  cost = 0,
  color = "#e8a04c",
  icon = "heart-plus",
  target = targets.chosen_ally { range = 3 },
  actions = { actions.mend(up(4, 7)) },
  retain = true,
  exhaust = true,
}
