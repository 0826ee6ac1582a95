local moves = require("moves")

local level = amounts.by_difficulty

---@param ctx Context
---@return string
local function next_move(ctx)
  local last = ctx.actor.last_card
  if not last then return "spawn" end
  if moves.coming_round(ctx) == 4 then return "mega_debuff" end
  local roll = ctx:random(100) - 1
  if roll <= 25 and #ctx:units { kind = "torch_head" } < 2 and last ~= "spawn" then return "spawn" end
  if roll <= 70 and not moves.twice(ctx, "fireball") then return "fireball" end
  return last == "buff" and "fireball" or "buff"
end

monster {
  name = "The Collector",
  text = "Keeps two burning servants, and curses you in the fourth round.",
  color = "#5fb87f",
  icon = "wand",
  hp = 282,
  cards = {
    card {
      name = "Spawn",
      text = "Summon Torch Heads until there are two.",
      play = function(ctx)
        for _ = #ctx:units { kind = "torch_head" } + 1, 2 do
          moves.summon(ctx, "torch_head", -1)
        end
      end,
    },
    card { name = "Fireball", target = targets.hero(), actions = { actions.attack(level(18, { [4] = 21 })) } },
    card {
      name = "Buff",
      actions = {
        actions.flat_block(level(15, { [9] = 18, [19] = 23 })),
        actions.gain("strength", level(3, { [4] = 4, [19] = 5 }), { to = targets.all_allies() }),
      },
    },
    card {
      name = "Mega Debuff",
      target = targets.hero(),
      actions = {
        actions.apply("weak", level(3, { [19] = 5 })),
        actions.apply("vulnerable", level(3, { [19] = 5 })),
        actions.apply("frail", level(3, { [19] = 5 })),
      },
    },
  },
  deck = next_move,
  by_difficulty = { [9] = { hp = 300 } },
  on_death = moves.end_the_fight,
}
