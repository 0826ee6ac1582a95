local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Big Fish",
  icon = "fish",
  pool = "act1",
  once = true,
  enter = function(run)
    local heal = math.floor(run.heroes[1].max_hp / 3)
    tale.ask(run, "Three baits hang from the dark on three lines. Whoever holds the other ends is very patient.", {
      option("Eat the fruit", "Heal " .. heal .. " HP.", nil, { heal = heal }),
      option("Eat the cake", "Gain 5 max HP.", function() run:gain_max_hp(1, 5) end),
      option("Open the box", "Gain a relic and a Regret.", function()
        tale.gain_relic(run)
        run:add_card(1, "regret")
      end),
    })
  end,
}
