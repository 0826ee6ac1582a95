local deck = require("ascent.deck")
local rewards = require("ascent.rewards")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Knowing Skull",
  icon = "skull",
  pool = "shrine",
  once = true,
  condition = function(run) return run.act == 2 and run.heroes[1].hp >= 13 end,
  enter = function(run)
    local prices = { leave = 6, ask_for_a_potion = 6, ask_for_gold = 6, ask_for_a_card = 6 }
    repeat
      local answer = tale.ask(
        run,
        "A burning skull grants wishes, and takes its fee in blood. Even leaving is a wish.",
        {
          option("Leave", "Lose 6 HP."),
          option("Ask for a potion", "Lose " .. prices.ask_for_a_potion .. " HP."),
          option("Ask for Gold", "Lose " .. prices.ask_for_gold .. " HP. Gain 90 Gold."),
          option("Ask for a card", "Lose " .. prices.ask_for_a_card .. " HP. Gain a colourless card."),
        }
      ) or "leave"
      run:lose_hp(1, prices[answer] or 0)
      prices[answer] = (prices[answer] or 0) + 1
      if answer == "ask_for_a_potion" then rewards.flat_potions(run, 1) end
      if answer == "ask_for_gold" then run:add("gold", 90) end
      if answer == "ask_for_a_card" then run:add_card(1, deck.random_card(run, "uncommon", "colorless")) end
    until answer == "leave"
  end,
}
