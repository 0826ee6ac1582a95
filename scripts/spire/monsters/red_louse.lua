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
    card { name = "Grow", icon = "trending-up", actions = { actions.gain("strength", 3) } },
  },
  deck = { weights = { bite = 75, grow = 25 }, max_streak = 2 },
}
