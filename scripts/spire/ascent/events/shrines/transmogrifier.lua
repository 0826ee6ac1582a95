local deck = require("ascent.deck")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Transmogrifier",
  icon = "shuffle",
  pool = "shrine",
  recurs = true,
  condition = tale.once_an_act("transmogrifier"),
  enter = function(run)
    tale.ask(
      run,
      "The statue in this shrine is different each time that you blink.",
      { option("Pray", "Transform a card.", function() deck.transform(run, 1) end), tale.leave() }
    )
  end,
}
