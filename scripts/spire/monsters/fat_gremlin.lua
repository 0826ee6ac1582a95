monster {
  name = "Fat Gremlin",
  text = "Its club leaves you Weak.",
  color = "#8fb07a",
  icon = "drumstick",
  hp = { 13, 17 },
  cards = {
    card {
      name = "Smash",
      icon = "hammer",
      target = targets.hero(),
      actions = { actions.attack(4), actions.apply("weak", 1) },
    },
  },
  deck = { cycle = { "smash" } },
}
