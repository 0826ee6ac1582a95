local tale = require("ascent.tale")

local option = tale.option

event {
  name = "The Ssssserpent",
  icon = "worm",
  pool = "act1",
  once = true,
  enter = function(run)
    local gold = tale.harsh(run, 175, 150)
    tale.ask(run, "A snake as thick as a pillar asks you to agree that money is all that matters.", {
      option("Agree", "Gain " .. gold .. " Gold and a Doubt.", function()
        run:add("gold", gold)
        run:add_card(1, "doubt")
      end),
      tale.leave(),
    })
  end,
}
