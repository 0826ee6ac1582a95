local deck = require("ascent.deck")
local fights = require("ascent.fights")
local hoard = require("ascent.hoard")
local picks = require("picks")
local rewards = require("ascent.rewards")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Mind Bloom",
  icon = "brain",
  pool = "act3",
  once = true,
  enter = function(run)
    local function awaken()
      deck.upgrade_at_random(run, #run:cards(1))
      run:add_relic(1, "mark_of_the_bloom")
    end
    local answer = tale.ask(run, "Your thoughts have begun to come true. Choose the next one with care.", {
      option("Think of war", "Fight a boss of the first act, for a rare relic."),
      option("Think of waking", "Upgrade every card. You can never heal again.", awaken),
      run.floor <= 40 and option("Think of wealth", "Gain 999 Gold and 2 Normality.", function()
        run:add("gold", 999)
        run:add_card(1, "normality")
        run:add_card(1, "normality")
      end),
      run.floor > 40 and option("Think of health", "Heal fully. Gain a Doubt.", function()
        tale.heal_fully(run)
        run:add_card(1, "doubt")
      end),
    })
    if answer ~= "think_of_war" then return end
    if not fights.play(run, picks.weighted(run, fights.pool(run, "boss", 1)), { room = "monster" }) then return end
    rewards.all(run, { gold = run.difficulty >= 13 and 25 or 50, relics = { hoard.draw(run, "rare") } })
  end,
}
