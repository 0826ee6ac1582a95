local deck = require("ascent.deck")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Wheel of Change",
  icon = "ferris-wheel",
  pool = "shrine",
  recurs = true,
  condition = tale.once_an_act("wheel_of_change"),
  enter = function(run)
    tale.ask(run, "A gremlin in a fine coat will not move until you have spun his wheel.", { option("Spin") })
    local fates = {
      function() run:add("gold", 100 * run.act) end,
      tale.gain_relic,
      tale.heal_fully,
      function() run:add_card(1, "decay") end,
      deck.remove,
      function() run:lose_hp(1, tale.share(run, tale.harsh(run, 10, 15))) end,
    }
    fates[run:random(#fates)](run)
  end,
}
