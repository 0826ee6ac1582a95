local deck = require("ascent.deck")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Ancient Writing",
  icon = "scroll",
  pool = "act2",
  once = true,
  enter = function(run)
    local function upgrade_basics()
      for _, held in ipairs(run:cards(1)) do
        if held.base_id == "strike" or held.base_id == "defend" then run:upgrade_card(held) end
      end
    end
    tale.ask(run, "A fencing lesson is carved into the wall. It can be read in two ways.", {
      option("Do less", "Remove a card.", deck.remove),
      option("Do it well", "Upgrade every Strike and Defend.", upgrade_basics),
    })
  end,
}
