local picks = require("picks")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "World of Goop",
  icon = "droplets",
  pool = "act1",
  once = true,
  enter = function(run)
    local lost = math.min(picks.between(run, tale.harsh(run, 20, 35), tale.harsh(run, 50, 75)), run:get("gold"))
    tale.ask(run, "You fall into a pit of stinging slime. Your purse has split, and so have many before it.", {
      option("Gather it all", "Lose 11 HP. Gain 75 Gold.", function()
        run:lose_hp(1, 11)
        run:add("gold", 75)
      end),
      option("Climb out", "Lose " .. lost .. " Gold.", function() run:add("gold", -lost) end),
    })
  end,
}
