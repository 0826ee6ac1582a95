-- Which fight a room holds.

local odds = require("odds")

local encounters = {}

local WEAK_FIGHTS = 3

---By the last weak fight: those that the first strong one may not be.
local TOO_ALIKE = {
  two_louse = { three_louse = true },
  small_slimes = { large_slime = true, lots_of_slimes = true },
}

---The fights so far that came from some pools, oldest first.
---@param run Run
---@param pools string[]
---@return string[]
local function fought_from(run, pools)
  local pooled = {}
  for _, pool in ipairs(pools) do
    for _, encounter in ipairs(run:encounters(pool)) do
      pooled[encounter.id] = true
    end
  end
  return odds.only(run.fought, function(id) return pooled[id] end)
end

---An ordinary fight, unlike the two before it.
---@param run Run
---@return string
function encounters.ordinary(run)
  local earlier = fought_from(run, { "weak", "strong" })
  local last, before_last = earlier[#earlier], earlier[#earlier - 1]
  local barred = #earlier == WEAK_FIGHTS and TOO_ALIKE[last] or {}
  local pool = run:encounters(#earlier < WEAK_FIGHTS and "weak" or "strong")
  local fresh = odds.preferring(
    pool,
    function(each) return each.id ~= last and each.id ~= before_last and not barred[each.id] end
  )
  return odds.weighted(run, fresh)
end

---An elite, unlike the last one.
---@param run Run
---@return string
function encounters.elite(run)
  local earlier = fought_from(run, { "elite" })
  return odds.weighted(
    run,
    odds.preferring(run:encounters("elite"), function(each) return each.id ~= earlier[#earlier] end)
  )
end

---The boss of the act.
---@param run Run
---@return string
function encounters.boss(run) return odds.weighted(run, run:encounters("boss")) end

return encounters
