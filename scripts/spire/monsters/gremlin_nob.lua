monster {
  name = "Gremlin Nob",
  text = "Once it has roared, each skill that you play makes it stronger.",
  color = "#cf5a48",
  icon = "megaphone",
  hp = { 82, 86 },
  cards = {
    card { name = "Bellow", icon = "megaphone", actions = { actions.gain("enrage", 2) } },
    card { name = "Rush", icon = "chevrons-left", target = targets.hero(), actions = { actions.attack(14) } },
    card {
      name = "Skull Bash",
      icon = "skull",
      target = targets.hero(),
      actions = { actions.attack(6), actions.apply("vulnerable", 2) },
    },
  },
  deck = { opener = "bellow", weights = { skull_bash = 33, rush = 67 }, max_streak = { rush = 2 } },
}
