local deck = require("ascent.deck")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Designer In-Spire",
  icon = "pencil-ruler",
  pool = "shrine",
  once = true,
  condition = function(run) return run.act >= 2 and run:get("gold") >= 75 end,
  enter = function(run)
    local hurt, small, medium =
      tale.harsh(run, 3, 5),
      { cost = { gold = tale.harsh(run, 40, 50) } },
      { cost = { gold = tale.harsh(run, 60, 75) } }
    tale.ask(run, "A decorator looks through your deck and winces. He can help, for a fee.", {
      run:random(2) == 1 and option("Touch up", "Upgrade a card.", deck.upgrade, small)
        or option("Touch up", "Upgrade 2 random cards.", function() deck.upgrade_at_random(run, 2) end, small),
      run:random(2) == 1 and option("Tidy", "Remove a card.", deck.remove, medium)
        or option("Tidy", "Transform 2 cards.", function() deck.transform(run, 2) end, medium),
      option("Do it all", "Remove a card, and upgrade a random one.", function()
        deck.remove(run)
        deck.upgrade_at_random(run, 1)
      end, { cost = { gold = tale.harsh(run, 90, 110) } }),
      option("Hit him", "Lose " .. hurt .. " HP.", function() run:lose_hp(1, hurt) end),
    })
  end,
}
