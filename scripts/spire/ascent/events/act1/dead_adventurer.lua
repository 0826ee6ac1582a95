local fights = require("ascent.fights")
local hoard = require("ascent.hoard")
local picks = require("picks")
local rewards = require("ascent.rewards")
local tale = require("ascent.tale")

local option = tale.option

local KILLERS = {
  { id = "three_sentries", sign = "The armour is scorched." },
  { id = "gremlin_nob", sign = "The helmet has been stamped flat." },
  { id = "lagavulin_event", sign = "Great claws have opened the mail." },
}

---@param run Run
---@param encounter string
---@param left string The finds that are left.
local function fight(run, encounter, left)
  if not fights.play(run, encounter, { room = "elite" }) then return end
  local gold = picks.between(run, 25, 35) + (left:find("gold") and 30 or 0)
  rewards.all(run, { gold = gold, relics = { left:find("relic") and hoard.plain(run) or nil } })
end

event {
  name = "Dead Adventurer",
  icon = "skull",
  pool = "act1",
  once = true,
  condition = function(run) return run.floor >= 7 end,
  enter = function(run)
    local killer, finds = KILLERS[run:random(#KILLERS)], picks.some(run, { "gold", "relic", "nothing" }, 3)
    for search = 1, #finds do
      local risk = tale.harsh(run, 25, 35) + 25 * (search - 1)
      local text = "A climber lies here with a full pack. " .. killer.sign .. " Whatever did it may come back."
      if tale.ask(run, text, { option("Search", risk .. "% that it returns."), tale.leave() }) == "leave" then
        return
      end
      if run:random(100) <= risk then return fight(run, killer.id, table.concat(finds, " ", search)) end
      if finds[search] == "gold" then run:add("gold", 30) end
      if finds[search] == "relic" then tale.gain_relic(run) end
      if finds[search] == "nothing" then run:tell("That pocket is empty.") end
    end
  end,
}
