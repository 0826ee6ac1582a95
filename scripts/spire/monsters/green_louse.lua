monster {
  name = "Green Louse",
  text = "Curls up when first hurt, and spits a weakening web.",
  color = "#7fb85a",
  icon = "bug",
  hp = { 11, 17 },
  statuses = { curl_up = { 3, 7 }, bite_damage = { 5, 7 } },
  cards = {
    card {
      name = "Bite",
      icon = "bug",
      target = targets.hero(),
      actions = { actions.attack(amounts.stacks("bite_damage")) },
    },
    card {
      name = "Spit Web",
      icon = "webhook",
      target = targets.hero(),
      actions = { actions.apply("weak", 2) },
    },
  },
  deck = { weights = { bite = 75, spit_web = 25 }, max_streak = 2 },
  by_difficulty = {
    [2] = { statuses = { bite_damage = { 6, 8 } } },
    [7] = { statuses = { curl_up = { 4, 8 } }, hp = { 12, 18 } },
    [17] = {
      statuses = { curl_up = { 9, 12 } },
      deck = { weights = { bite = 75, spit_web = 25 }, max_streak = { bite = 2, spit_web = 1 } },
    },
  },
}
