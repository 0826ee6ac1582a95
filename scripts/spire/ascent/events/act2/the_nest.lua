local tale = require("ascent.tale")

local option = tale.option

event {
  name = "The Nest",
  icon = "egg",
  pool = "act2",
  once = true,
  enter = function(run)
    local gold = tale.harsh(run, 99, 50)
    tale.ask(run, "You have wandered into the back row of a cult's service. The collection box is within reach.", {
      option("Grab the box", "Gain " .. gold .. " Gold.", function() run:add("gold", gold) end),
      option("Join the queue", "Lose 6 HP.", function() run:lose_hp(1, 6) end, { card = "ritual_dagger" }),
    })
  end,
}
