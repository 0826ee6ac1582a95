-- Which fight a room holds, and what follows it.

local hoard = require("ascent.hoard")
local picks = require("picks")
local rewards = require("ascent.rewards")

local fights = {}

counter { name = "Recovered Gold", scope = "run", campaign = "ascent" }
counter { name = "Implants", scope = "run", campaign = "ascent" }
counter { name = "All Fled", scope = "run", campaign = "ascent" }

rule {
  id = "runaways",
  campaign = "ascent",
  on_victory = function(ctx) ctx:set("run", "all_fled", #ctx:fallen() == 0 and #ctx:monsters() == 0 and 1 or 0) end,
}

---By the last weak fight: those that the first strong one may not be.
local TOO_ALIKE = {
  two_louse = { three_louse = true },
  small_slimes = { large_slime = true, lots_of_slimes = true },
  spheric_guardian = { sentry_and_sphere = true },
  three_byrds = { chosen_and_byrds = true },
  chosen = { chosen_and_byrds = true, cultist_and_chosen = true },
  three_darklings = { three_darklings = true },
  three_shapes = { four_shapes = true },
}

---An act's encounters of one sort: "weak", "strong", "elite" or "boss".
---@param run Run
---@param sort string
---@param act? integer
---@return { id: string, weight: integer }[]
function fights.pool(run, sort, act)
  act = math.min(act or run.act, 3)
  local pool = run:encounters(act == 1 and sort or "act" .. act .. "_" .. sort)
  -- An encounter names one pool, and this one is in two.
  if act == 3 and sort == "strong" then table.insert(pool, { id = "three_darklings", weight = 1 }) end
  return pool
end

---The ordinary fight that follows so many in this act.
---@param run Run
---@param count integer
---@param last string?
---@param before_last string?
---@return string
function fights.next(run, count, last, before_last)
  local weak_fights = run.act == 1 and 3 or 2
  local barred = count == weak_fights and (TOO_ALIKE[last] or {}) or { [last or ""] = true, [before_last or ""] = true }
  local pool = fights.pool(run, count < weak_fights and "weak" or "strong")
  return picks.weighted(run, picks.preferring(pool, function(each) return not barred[each.id] end))
end

---@param run Run
---@param sort string
---@param except string?
---@return string
function fights.other_than(run, sort, except)
  return picks.weighted(run, picks.preferring(fights.pool(run, sort), function(each) return each.id ~= except end))
end

---Returns false if the hero ran from it.
---@param run Run
---@param encounter string
---@param setup? FightSetup
---@return boolean
function fights.play(run, encounter, setup)
  run:set("recovered_gold", 0)
  local is_won = run:battle(encounter, setup)
  for _ = 1, run:get("implants") do
    run:add_card(1, "parasite")
  end
  run:set("implants", 0)
  return is_won
end

---The run notes a fight by its place in `run.fought`.
---@param run Run
function fights.ordinary(run)
  local fought, count = run.fought, run:get("fights_this_act")
  local encounter = fights.next(run, count, fought[run:get("last_fight")], fought[run:get("fight_before_last")])
  run:set("fights_this_act", count + 1)
  run:set("fight_before_last", run:get("last_fight"))
  run:set("last_fight", #fought + 1)
  if not fights.play(run, encounter) then return end
  local has_fled = run:get("all_fled") > 0
  rewards.all(run, { gold = has_fled and 0 or rewards.gold_for(run, "fight"), has_fled = has_fled })
  if run:has_relic("prayer_wheel") then rewards.cards(run, "fight") end
end

---@param run Run
function fights.elite(run)
  local encounter = fights.other_than(run, "elite", run.fought[run:get("last_elite")])
  run:set("last_elite", #run.fought + 1)
  if not fights.play(run, encounter) then return end
  local relics = { hoard.any(run), run:has_relic("black_star") and hoard.second(run) or nil }
  rewards.all(run, { gold = rewards.gold_for(run, "elite"), relics = relics, cards = "elite" })
end

---Without an encounter, it is a boss other than the one just beaten.
---@param run Run
---@param encounter? string
function fights.boss(run, encounter)
  local is_won = fights.play(run, encounter or fights.other_than(run, "boss", run.fought[#run.fought]))
  if is_won and run.act < 3 then rewards.all(run, { gold = rewards.gold_for(run, "boss"), cards = "boss" }) end
end

return fights
