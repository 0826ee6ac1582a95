local deck = require("ascent.deck")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "The Cleric",
  icon = "cross",
  pool = "act1",
  once = true,
  condition = function(run) return run:get("gold") >= 35 end,
  enter = function(run)
    local heal = tale.share(run, 25)
    tale.ask(run, "A small priest has set up a stall on the landing. His prices are chalked on his hat.", {
      option("Be healed", "Heal " .. heal .. " HP.", nil, { heal = heal, cost = { gold = 35 } }),
      option("Be cleansed", "Remove a card.", deck.remove, { cost = { gold = tale.harsh(run, 50, 75) } }),
      tale.leave(),
    })
  end,
}
