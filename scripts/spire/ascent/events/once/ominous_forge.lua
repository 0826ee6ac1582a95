local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Ominous Forge",
  icon = "anvil",
  pool = "shrine",
  once = true,
  enter = function(run)
    tale.ask(run, "The smith has left in a hurry. His tongs are still in the fire.", {
      option("Forge", "Upgrade a card.", nil, { upgrade = true }),
      option("Take the tongs", "Gain a Pain.", function() run:add_card(1, "pain") end, { relic = "warped_tongs" }),
      tale.leave(),
    })
  end,
}
