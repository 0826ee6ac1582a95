-- What monsters share in picking and making their moves.

local picks = require("picks")

local moves = {}

counter { name = "Move Before Last", holds = "text" }
counter { name = "Special Moves Made" }

---One move, by weight.
---@param ctx Context
---@param weights table<string, integer>
---@return string
function moves.roll(ctx, weights)
  local entries = {}
  for id, weight in pairs(weights) do
    entries[#entries + 1] = { id = id, weight = weight }
  end
  return picks.weighted(ctx, entries)
end

---An opener that is rolled for.
---@param weights table<string, integer>
---@return fun(ctx: Context): string
function moves.one_of(weights)
  return function(ctx) return moves.roll(ctx, weights) end
end

---Whether the actor's last two moves were both this one.
---@param ctx Context
---@param id string
---@return boolean
function moves.twice(ctx, id) return ctx.actor.last_card == id and ctx.actor.streak >= 2 end

---Whether either of its last two moves was this one. Call it once in every pick.
---@param ctx Context
---@param id string
---@return boolean
function moves.lately(ctx, id)
  local last, before = ctx.actor.last_card, ctx.actor:counter("move_before_last")
  ctx:set(ctx.actor, "move_before_last", last)
  return last == id or before == id
end

---How often it has made the one move that it keeps count of. Call it once in every pick.
---@param ctx Context
---@param id string
---@return integer
function moves.times_made(ctx, id)
  if ctx.actor.last_card == id then ctx:add(ctx.actor, "special_moves_made", 1) end
  return ctx.actor:counter("special_moves_made")
end

---The round in which the move that is being picked will be made.
---@param ctx Context
---@return integer
function moves.coming_round(ctx) return ctx.round + (ctx.actor.last_card and 1 or 0) end

---@param ctx Context
---@return boolean
function moves.is_below_half(ctx) return ctx.actor.hp < math.floor(ctx.actor.max_hp / 2) end

---@param ctx Context
function moves.stun(ctx)
  if ctx.actor:knows("stunned") then ctx:set_intent(ctx.actor, "stunned") end
end

---@param ctx Context
---@param status string
---@param stacks integer
function moves.set_stacks(ctx, status, stacks)
  local change = stacks - ctx.actor:status(status)
  if change > 0 then ctx:apply(ctx.actor, status, change) end
  if change < 0 then ctx:remove(ctx.actor, status, -change) end
end

---Summons a minion. With an initiative below 0 it acts before its leader.
---@param ctx Context
---@param kind string
---@param initiative integer
function moves.summon(ctx, kind, initiative)
  local minion = ctx:spawn(kind)
  if not minion then return end
  ctx:apply(minion, "minion", 1)
  ctx:set_initiative(minion, initiative)
end

---A leader's `on_death`.
---@param ctx Context
function moves.end_the_fight(ctx)
  if not ctx.owner.is_hero then ctx:win() end
end

---@param ctx Context
function moves.shake_off(ctx)
  for _, id in ipairs { "weak", "vulnerable", "shackled" } do
    ctx:remove(ctx.actor, id)
  end
  if ctx.actor:status("strength") < 0 then ctx:remove(ctx.actor, "strength") end
end

moves.cleanse = action { args = {}, on = "actor", text = "Shake off debuffs", run = moves.shake_off }

moves.perish = action {
  args = {},
  on = "actor",
  text = "Die",
  run = function(ctx) ctx:lose_hp(ctx.actor, ctx.actor.hp) end,
}

return moves
