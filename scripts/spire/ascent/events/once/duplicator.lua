local deck = require("ascent.deck")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Duplicator",
  icon = "copy",
  pool = "shrine",
  once = true,
  condition = function(run) return run.act >= 2 end,
  enter = function(run)
    tale.ask(
      run,
      "Two altars stand side by side. What is laid on one appears on the other.",
      { option("Pray", "Copy a card.", deck.copy), tale.leave() }
    )
  end,
}
