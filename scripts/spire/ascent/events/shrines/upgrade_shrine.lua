local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Upgrade Shrine",
  icon = "anvil",
  pool = "shrine",
  recurs = true,
  condition = tale.once_an_act("upgrade_shrine"),
  enter = function(run)
    tale.ask(
      run,
      "The altar is an anvil, and it is still warm.",
      { option("Pray", "Upgrade a card.", nil, { upgrade = true }), tale.leave() }
    )
  end,
}
