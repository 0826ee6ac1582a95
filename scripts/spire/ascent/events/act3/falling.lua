local deck = require("ascent.deck")
local picks = require("picks")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Falling",
  icon = "arrow-down",
  pool = "act3",
  once = true,
  enter = function(run)
    local options = {}
    for place, card_type in ipairs { "skill", "power", "attack" } do
      local held = picks.one(run, deck.removable(run, card_type))
      local more = { enabled = held ~= nil, reason = "You have none to lose." }
      options[place] = option(
        "Drop the " .. card_type,
        held and "Lose " .. held.name .. ".",
        held and function() run:remove_card(held) end,
        more
      )
    end
    tale.ask(run, "The step was not there. To catch a ledge you will need a free hand.", options)
  end,
}
