local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Pleading Vagrant",
  icon = "hand-coins",
  pool = "act2",
  once = true,
  enter = function(run)
    tale.ask(run, "A starving man offers you the one fine thing that he has left.", {
      option("Buy it", "Gain a relic.", tale.gain_relic, { cost = { gold = 85 } }),
      option("Rob him", "Gain a relic and a Shame.", function()
        tale.gain_relic(run)
        run:add_card(1, "shame")
      end),
      tale.leave(),
    })
  end,
}
