local level = amounts.by_difficulty

monster {
  id = "acid_slime_s",
  name = "Small Acid Slime",
  text = "Takes turns to lick and to tackle.",
  color = "#9bd94a",
  icon = "droplet",
  hp = { 8, 12 },
  cards = {
    card {
      name = "Tackle",
      icon = "chevrons-left",
      target = targets.hero(),
      actions = { actions.attack(level(3, { [2] = 4 })) },
    },
    card { name = "Lick", icon = "droplet", target = targets.hero(), actions = { actions.apply("weak", 1) } },
  },
  deck = { weights = { tackle = 50, lick = 50 }, max_streak = 1 },
  by_difficulty = { [7] = { hp = { 9, 13 } }, [17] = { deck = { cycle = { "lick", "tackle" } } } },
}
