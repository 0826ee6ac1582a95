local level = amounts.by_difficulty

monster {
  name = "Taskmaster",
  text = "Every lash leaves Wounds.",
  color = "#b08a5a",
  icon = "cable",
  hp = { 54, 60 },
  cards = {
    card {
      name = "Scouring Whip",
      target = targets.hero(),
      actions = {
        actions.attack(7),
        actions.give_card("wound", level(1, { [3] = 2, [18] = 3 }), "discard"),
        when(conditions.difficulty(18), { actions.gain("strength", 1) }),
      },
    },
  },
  deck = { cycle = { "scouring_whip" } },
  by_difficulty = { [8] = { hp = { 57, 64 } } },
}
