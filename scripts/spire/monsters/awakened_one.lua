local moves = require("moves")

delayed {
  name = "Rebirth",
  text = "It returns with all its HP.",
  run = function(ctx)
    local risen, kept = ctx.actor, {}
    for _, id in ipairs(risen:statuses()) do
      kept[id] = risen:status(id)
    end
    if not ctx:revive(risen) then return end
    for id, stacks in pairs(kept) do
      ctx:apply(risen, id, stacks)
    end
    ctx:set(risen, "half_dead", 0)
    ctx:set_intent(risen, "rebirth")
  end,
}

---@param ctx Context
---@return string
local function next_move(ctx)
  local last = ctx.actor.last_card
  if ctx.actor:has("unawakened") then
    if not last or last == "soul_strike" then return "slash" end
    return (moves.twice(ctx, "slash") or ctx:random(4) == 1) and "soul_strike" or "slash"
  end
  if last == "rebirth" then return "dark_echo" end
  if moves.twice(ctx, "sludge") then return "tackle" end
  return (moves.twice(ctx, "tackle") or ctx:random(2) == 1) and "sludge" or "tackle"
end

monster {
  name = "Awakened One",
  text = "Feeds on your powers, and must be killed twice.",
  color = "#5a9fd0",
  icon = "feather",
  hp = 300,
  statuses = { unawakened = 1, regenerate = 10, curiosity = 1 },
  cards = {
    card { name = "Slash", target = targets.hero(), actions = { actions.attack(20) } },
    card { name = "Soul Strike", target = targets.hero(), actions = { actions.attack(6, { times = 4 }) } },
    card { name = "Rebirth", actions = { actions.wait() } },
    card { name = "Dark Echo", target = targets.hero(), actions = { actions.attack(40) } },
    card {
      name = "Sludge",
      target = targets.hero(),
      actions = { actions.attack(18), actions.give_card("void", 1, "draw") },
    },
    card { name = "Tackle", target = targets.hero(), actions = { actions.attack(10, { times = 3 }) } },
  },
  deck = next_move,
  by_difficulty = {
    [4] = { statuses = { strength = 2 } },
    [9] = { hp = 320 },
    [19] = { statuses = { regenerate = 15, curiosity = 2 } },
  },
  on_death = function(ctx)
    if not ctx.owner:has("unawakened") then return moves.end_the_fight(ctx) end
    moves.shake_off(ctx)
    ctx:remove(ctx.owner, "unawakened")
    ctx:remove(ctx.owner, "curiosity")
    ctx:set(ctx.owner, "half_dead", 1)
    ctx:say(ctx.owner, "It stirs")
    ctx:schedule("rebirth")
  end,
  before_victory = function(ctx, victory)
    if ctx.owner:counter("half_dead") > 0 then victory:cancel() end
  end,
}
