local moves = require("moves")

monster {
  name = "Dagger",
  text = "Stabs once, and then throws itself at you.",
  color = "#b8d0a8",
  icon = "sword",
  hp = { 20, 25 },
  statuses = { minion = 1 },
  cards = {
    card {
      name = "Stab",
      target = targets.hero(),
      actions = { actions.attack(9), actions.give_card("wound", 1, "discard") },
    },
    card { name = "Explode", target = targets.hero(), actions = { actions.attack(25), moves.perish() } },
  },
  deck = { cycle = { "stab", "explode" } },
}
