local moves = require("moves")

local level = amounts.by_difficulty

monster {
  name = "Exploder",
  text = "Blows up on its third turn.",
  color = "#e8804c",
  icon = "bomb",
  hp = 30,
  cards = {
    card { name = "Slam", target = targets.hero(), actions = { actions.attack(level(9, { [2] = 11 })) } },
    card { name = "Explode", target = targets.hero(), actions = { actions.damage(30), moves.perish() } },
  },
  deck = { cycle = { "slam", "slam", "explode" } },
  by_difficulty = { [7] = { hp = { 30, 35 } } },
}
