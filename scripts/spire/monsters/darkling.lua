local moves = require("moves")

local level = amounts.by_difficulty

---@param ctx Context
---@return string
local function next_move(ctx)
  local last = ctx.actor.last_card
  local may_chomp = last and last ~= "chomp" and ctx.actor.number ~= 2
  local weights = may_chomp and { chomp = 40, harden = 30, nip = 30 } or { harden = 50, nip = 50 }
  if last == "harden" then
    weights.nip, weights.harden = weights.nip + weights.harden, nil
  end
  if moves.twice(ctx, "nip") then weights.nip = nil end
  return moves.roll(ctx, weights)
end

monster {
  name = "Darkling",
  text = "Grows back, unless all of them fall together.",
  color = "#5a4f7a",
  icon = "circle",
  hp = { 48, 56 },
  statuses = { life_link = 1, nip_damage = { 7, 11 } },
  cards = {
    card { name = "Nip", target = targets.hero(), actions = { actions.attack(amounts.stacks("nip_damage")) } },
    card { name = "Chomp", target = targets.hero(), actions = { actions.attack(level(8, { [2] = 9 }), { times = 2 }) } },
    card {
      name = "Harden",
      actions = { actions.flat_block(12), when(conditions.difficulty(17), { actions.gain("strength", 2) }) },
    },
    card { name = "Reincarnate", actions = { actions.gain("life_link", 1) } },
  },
  deck = next_move,
  by_difficulty = { [2] = { statuses = { nip_damage = { 9, 13 } } }, [7] = { hp = { 50, 59 } } },
}
