local fights = require("ascent.fights")
local picks = require("picks")
local rewards = require("ascent.rewards")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Masked Bandits",
  icon = "venetian-mask",
  pool = "act2",
  once = true,
  enter = function(run)
    local answer = tale.ask(run, "Three people in red masks block the street. The toll is whatever you have.", {
      option("Pay", "Lose all your Gold.", tale.lose_all_gold),
      option("Fight", "A fight, for a relic."),
    })
    if answer == "pay" or not fights.play(run, "masked_bandits_event") then return end
    rewards.all(run, { gold = picks.between(run, 25, 35), relics = { "red_mask" } })
  end,
}
