local level = amounts.by_difficulty

monster {
  name = "Mad Gremlin",
  text = "Every wound makes it stronger.",
  color = "#dd6a55",
  icon = "angry",
  hp = { 20, 24 },
  statuses = { angry = 1 },
  cards = {
    card {
      name = "Scratch",
      icon = "slash",
      target = targets.hero(),
      actions = { actions.attack(level(4, { [2] = 5 })) },
    },
  },
  deck = { cycle = { "scratch" } },
  by_difficulty = { [7] = { hp = { 21, 25 } }, [17] = { statuses = { angry = 2 } } },
}
