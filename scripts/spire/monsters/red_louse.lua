local level = amounts.by_difficulty

monster {
  name = "Red Louse",
  text = "Curls up when first hurt, and grows if left alone.",
  color = "#d9604f",
  icon = "bug",
  hp = { 10, 15 },
  statuses = { curl_up = { 3, 7 }, bite_damage = { 5, 7 } },
  cards = {
    card {
      name = "Bite",
      icon = "bug",
      target = targets.hero(),
      actions = { actions.attack(amounts.stacks("bite_damage")) },
    },
    card { name = "Grow", icon = "trending-up", actions = { actions.gain("strength", level(3, { [17] = 4 })) } },
  },
  deck = { weights = { bite = 75, grow = 25 }, max_streak = 2 },
  by_difficulty = {
    [2] = { statuses = { bite_damage = { 6, 8 } } },
    [7] = { statuses = { curl_up = { 4, 8 } }, hp = { 11, 16 } },
    [17] = {
      statuses = { curl_up = { 9, 12 } },
      deck = { weights = { bite = 75, grow = 25 }, max_streak = { bite = 2, grow = 1 } },
    },
  },
}
