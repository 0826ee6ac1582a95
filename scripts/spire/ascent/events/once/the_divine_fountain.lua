local deck = require("ascent.deck")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "The Divine Fountain",
  icon = "droplets",
  pool = "shrine",
  once = true,
  condition = function(run) return #deck.removable(run, "curse") > 0 end,
  enter = function(run)
    local drink = option("Drink", "Remove every curse that can be removed.")
    if tale.ask(run, "Water falls from nowhere into a white basin.", { drink, tale.leave() }) == "leave" then return end
    for _, curse in ipairs(deck.removable(run, "curse")) do
      run:remove_card(curse)
    end
  end,
}
