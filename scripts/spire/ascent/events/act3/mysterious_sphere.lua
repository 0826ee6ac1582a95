local fights = require("ascent.fights")
local hoard = require("ascent.hoard")
local picks = require("picks")
local rewards = require("ascent.rewards")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Mysterious Sphere",
  icon = "globe",
  pool = "act3",
  once = true,
  enter = function(run)
    local open = option("Open it", "A fight, for a rare relic.")
    if
      tale.ask(run, "Two machines doze beside a ball of bone. Something is shut inside it.", { open, tale.leave() })
      == "leave"
    then
      return
    end
    if not fights.play(run, "mysterious_sphere_event") then return end
    rewards.all(run, { gold = picks.between(run, 45, 55), relics = { hoard.plain(run, "rare") } })
  end,
}
