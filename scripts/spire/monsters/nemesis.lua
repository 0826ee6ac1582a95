local moves = require("moves")

local level = amounts.by_difficulty

monster {
  name = "Nemesis",
  text = "Can hardly be touched in every second turn.",
  color = "#8fb8d0",
  icon = "ghost",
  hp = 185,
  cards = {
    card { name = "Attack", target = targets.hero(), actions = { actions.attack(level(6, { [3] = 7 }), { times = 3 }) } },
    card { name = "Scythe", target = targets.hero(), actions = { actions.attack(45) } },
    card {
      name = "Debuff",
      target = targets.hero(),
      actions = { actions.give_card("burn", level(3, { [18] = 5 }), "discard") },
    },
  },
  deck = {
    opener = moves.one_of { attack = 50, debuff = 50 },
    after = {
      attack = { scythe = 30, attack = 35, debuff = 35 },
      debuff = { scythe = 47.5, attack = 52.5 },
      scythe = { attack = 50, debuff = 50 },
    },
    after_two = { attack = { scythe = 47.5, debuff = 52.5 } },
  },
  by_difficulty = { [8] = { hp = 200 } },
  on_turn_end = function(ctx)
    if not ctx.owner:has("intangible") then ctx:apply(ctx.owner, "intangible", 1) end
  end,
}
