local deck = require("ascent.deck")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Bonfire Spirits",
  icon = "flame",
  pool = "shrine",
  once = true,
  enter = function(run)
    tale.ask(
      run,
      "Small spirits dance round a dying fire. They will repay whatever you feed it, by its worth.",
      { option("Feed the fire", "Remove a card.") }
    )
    local burnt = deck.remove(run)
    if not burnt or burnt.rarity == "basic" then return end
    if burnt.type == "curse" then return run:add_relic(1, "spirit_poop") end
    if burnt.rarity == "rare" then run:gain_max_hp(1, 10) end
    if burnt.rarity == "rare" or burnt.rarity == "uncommon" then return tale.heal_fully(run) end
    run:heal(1, 5)
  end,
}
