monster {
  name = "Blue Slaver",
  text = "Wears you down with a hooked spear.",
  color = "#5a8fd9",
  icon = "anchor",
  hp = { 46, 50 },
  cards = {
    card { name = "Stab", icon = "sword", target = targets.hero(), actions = { actions.attack(12) } },
    card {
      name = "Rake",
      icon = "slash",
      target = targets.hero(),
      actions = { actions.attack(7), actions.apply("weak", 1) },
    },
  },
  deck = { weights = { stab = 60, rake = 40 }, max_streak = 2 },
}
