local fights = require("ascent.fights")
local hoard = require("ascent.hoard")
local rewards = require("ascent.rewards")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "The Colosseum",
  icon = "landmark",
  pool = "act2",
  once = true,
  condition = function(run) return run.floor - 17 >= 9 end,
  enter = function(run)
    tale.ask(run, "You wake on sand, to the noise of a crowd. A gate is going up.", { option("Fight") })
    fights.play(run, "colosseum_event_slavers")
    local stay = option("Stay", "A hard fight, for 100 Gold and two relics.")
    if
      tale.ask(run, "In the uproar a side door stands open. The big gate is going up again.", { tale.leave(), stay })
      == "leave"
    then
      return
    end
    if not fights.play(run, "colosseum_event_nobs") then return end
    rewards.all(run, { gold = 100, relics = { hoard.draw(run, "rare"), hoard.draw(run, "uncommon") } })
  end,
}
