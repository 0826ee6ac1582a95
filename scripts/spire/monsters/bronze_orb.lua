local moves = require("moves")
local picks = require("picks")

local WORTH = { rare = 3, uncommon = 2, common = 1 }

local leader =
  targeting { text = "Its Leader", pick = function(ctx) return ctx:units({ kind = "bronze_automaton" })[1] end }

---@param held Card
---@return integer
local function worth(held) return held.type == "status" and WORTH.common or WORTH[held.rarity] or 0 end

---@param ctx Context
local function take_card(ctx)
  local pile, most = ctx.target:cards("draw"), 0
  if #pile == 0 then pile = ctx.target:cards("discard") end
  for _, held in ipairs(pile) do
    most = math.max(most, worth(held))
  end
  local taken = picks.one(ctx, picks.only(pile, function(held) return worth(held) == most end))
  if not taken then return end
  ctx:move_card(taken, "stasis", { owner = ctx.actor })
  ctx:apply(ctx.actor, "stasis", 1)
end

---@param ctx Context
---@return string
local function next_move(ctx)
  local may_take = moves.times_made(ctx, "stasis") == 0
  if may_take and ctx:random(100) <= 75 then return "stasis" end
  if moves.twice(ctx, "beam") then return "support_beam" end
  return (may_take or moves.twice(ctx, "support_beam") or ctx:random(100) <= 70) and "beam" or "support_beam"
end

monster {
  name = "Bronze Orb",
  text = "Takes your best card, and holds it until it dies.",
  color = "#d9a85f",
  icon = "orbit",
  hp = { 52, 58 },
  statuses = { minion = 1 },
  cards = {
    card { name = "Beam", target = targets.hero(), actions = { actions.attack(8) } },
    card { name = "Support Beam", actions = { actions.flat_block(12, { to = leader() }) } },
    card { name = "Stasis", target = targets.hero(), text = "Take the rarest card of your draw pile.", play = take_card },
  },
  deck = next_move,
  by_difficulty = { [9] = { hp = { 54, 60 } } },
}
