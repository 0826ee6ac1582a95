local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Golden Shrine",
  icon = "coins",
  pool = "shrine",
  recurs = true,
  condition = tale.once_an_act("golden_shrine"),
  enter = function(run)
    local gold = tale.harsh(run, 100, 50)
    tale.ask(run, "A shrine is heaped with coins. Its god is known to be generous, and to count.", {
      option("Pray", "Gain " .. gold .. " Gold.", function() run:add("gold", gold) end),
      option("Take it all", "Gain 275 Gold and a Regret.", function()
        run:add("gold", 275)
        run:add_card(1, "regret")
      end),
      tale.leave(),
    })
  end,
}
