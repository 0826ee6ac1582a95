local fights = require("ascent.fights")
local picks = require("picks")
local rewards = require("ascent.rewards")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Hypnotizing Colored Mushrooms",
  icon = "umbrella",
  pool = "act1",
  once = true,
  condition = function(run) return run.floor >= 7 end,
  enter = function(run)
    local heal = tale.share(run, 25)
    local answer = tale.ask(run, "The floor is a carpet of pulsing caps. You feel a strong wish to lie down and eat.", {
      option("Stamp on them", "A fight, for a relic."),
      option(
        "Eat",
        "Heal " .. heal .. " HP. Gain a Parasite.",
        function() run:add_card(1, "parasite") end,
        { heal = heal }
      ),
    })
    if answer == "eat" or not fights.play(run, "mushrooms_event") then return end
    rewards.all(run, { gold = picks.between(run, 20, 30), relics = { "odd_mushroom" } })
  end,
}
