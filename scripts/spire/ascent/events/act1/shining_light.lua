local deck = require("ascent.deck")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Shining Light",
  icon = "sun",
  pool = "act1",
  once = true,
  enter = function(run)
    local hurt = tale.share(run, tale.harsh(run, 20, 30), "nearest")
    tale.ask(run, "A column of white light fills the room. It is warm from here, and will be much more from inside.", {
      option("Step in", "Lose " .. hurt .. " HP. Upgrade 2 random cards.", function()
        run:lose_hp(1, hurt)
        deck.upgrade_at_random(run, 2)
      end),
      tale.leave(),
    })
  end,
}
