local level = amounts.by_difficulty

monster {
  name = "Deca",
  text = "Shields the pair, and dazes you.",
  color = "#a8b8c9",
  icon = "octagon",
  hp = 250,
  statuses = { artifact = 2 },
  cards = {
    card {
      name = "Beam",
      target = targets.hero(),
      actions = { actions.attack(level(10, { [4] = 12 }), { times = 2 }), actions.give_card("dazed", 2, "discard") },
    },
    card {
      name = "Square of Protection",
      actions = {
        actions.flat_block(16, { to = targets.all_allies() }),
        when(conditions.difficulty(19), { actions.gain("plated_armor", 3, { to = targets.all_allies() }) }),
      },
    },
  },
  deck = { cycle = { "beam", "square_of_protection" } },
  by_difficulty = { [9] = { hp = 265 }, [19] = { statuses = { artifact = 3 } } },
}
