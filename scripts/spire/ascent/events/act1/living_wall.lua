local deck = require("ascent.deck")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Living Wall",
  icon = "brick-wall",
  pool = "act1",
  once = true,
  enter = function(run)
    tale.ask(run, "The passage closes, and the wall grows three mouths. None will let you by as you are.", {
      option("Forget", "Remove a card.", deck.remove),
      option("Change", "Transform a card.", function() deck.transform(run, 1) end),
      option("Grow", "Upgrade a card.", nil, { upgrade = true }),
    })
  end,
}
