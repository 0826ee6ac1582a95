local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Forgotten Altar",
  icon = "church",
  pool = "act2",
  once = true,
  enter = function(run)
    local hurt = tale.share(run, tale.harsh(run, 25, 35), "nearest")
    tale.ask(run, "An altar has gone hungry for a long time. The door will not open until it is answered.", {
      option(
        "Offer the idol",
        "Swap the Golden Idol for the Bloody Idol.",
        function() run:swap_relic(1, "golden_idol", "bloody_idol") end,
        { enabled = run:has_relic("golden_idol") ~= nil, reason = "You have no Golden Idol." }
      ),
      option("Offer blood", "Gain 5 max HP. Lose " .. hurt .. " HP.", function()
        run:gain_max_hp(1, 5)
        run:lose_hp(1, hurt)
      end),
      option("Kick it over", "Gain a Decay.", function() run:add_card(1, "decay") end),
    })
  end,
}
