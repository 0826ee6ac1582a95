local deck = require("ascent.deck")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Old Beggar",
  icon = "hand-heart",
  pool = "act2",
  once = true,
  condition = function(run) return run:get("gold") >= 75 end,
  enter = function(run)
    tale.ask(run, "A beggar holds out a bowl. His hands are very clean.", {
      option("Give", "Remove a card.", deck.remove, { cost = { gold = 75 } }),
      tale.leave(),
    })
  end,
}
