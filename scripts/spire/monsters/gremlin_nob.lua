local level = amounts.by_difficulty

monster {
  name = "Gremlin Nob",
  text = "Once it has roared, each skill that you play makes it stronger.",
  color = "#cf5a48",
  icon = "megaphone",
  hp = { 82, 86 },
  cards = {
    card { name = "Bellow", icon = "megaphone", actions = { actions.gain("enrage", level(2, { [18] = 3 })) } },
    card {
      name = "Rush",
      icon = "chevrons-left",
      target = targets.hero(),
      actions = { actions.attack(level(14, { [3] = 16 })) },
    },
    card {
      name = "Skull Bash",
      icon = "skull",
      target = targets.hero(),
      actions = { actions.attack(level(6, { [3] = 8 })), actions.apply("vulnerable", 2) },
    },
  },
  deck = { opener = "bellow", weights = { skull_bash = 33, rush = 67 }, max_streak = { rush = 2 } },
  by_difficulty = {
    [8] = { hp = { 85, 90 } },
    [18] = { deck = { opener = "bellow", cycle = { "skull_bash", "rush", "rush" } } },
  },
}
