local rewards = require("ascent.rewards")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Lab",
  icon = "flask-conical",
  pool = "shrine",
  once = true,
  enter = function(run)
    tale.ask(run, "Most of the glassware is broken. A few bottles still have their corks.", {
      option(
        "Search",
        "Find " .. tale.harsh(run, 3, 2) .. " potions.",
        function() rewards.flat_potions(run, tale.harsh(run, 3, 2)) end
      ),
    })
  end,
}
