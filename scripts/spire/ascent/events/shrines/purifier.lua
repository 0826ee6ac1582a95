local deck = require("ascent.deck")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Purifier",
  icon = "droplet",
  pool = "shrine",
  recurs = true,
  condition = tale.once_an_act("purifier"),
  enter = function(run)
    tale.ask(
      run,
      "Clear water runs over a stone. What is washed here does not come back.",
      { option("Pray", "Remove a card.", deck.remove), tale.leave() }
    )
  end,
}
