local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Tomb of Lord Red Mask",
  icon = "crown",
  pool = "act3",
  once = true,
  enter = function(run)
    local has_mask = run:has_relic("red_mask") ~= nil
    tale.ask(run, "The tomb of a bandit king has a slot for tribute, and a spyhole for kin.", {
      option(
        "Wear the mask",
        "Gain 222 Gold.",
        function() run:add("gold", 222) end,
        { enabled = has_mask, reason = "You have no Red Mask." }
      ),
      not has_mask and option("Pay tribute", "Lose all your Gold.", tale.lose_all_gold, { relic = "red_mask" }),
      tale.leave(),
    })
  end,
}
