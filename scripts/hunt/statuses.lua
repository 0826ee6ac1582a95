-- Statuses that either side can have.

status {
  name = "Strength",
  text = "Attacks deal {stacks} more damage.",
  color = "#ef6f5a",
  icon = "biceps-flexed",
  signed = true,
  attack_dealt = { add = 1 },
}

status {
  name = "Vulnerable",
  text = "Takes 50% more damage from attacks. Drops by 1 each round.",
  color = "#f08bb0",
  icon = "heart-crack",
  debuff = true,
  decay = "round_end",
  attack_taken = { multiply = 1.5 },
}

status {
  name = "Weak",
  text = "Attacks deal 25% less damage. Drops by 1 each round.",
  color = "#a9b4d6",
  icon = "trending-down",
  debuff = true,
  decay = "round_end",
  attack_dealt = { multiply = 0.75 },
}

status {
  name = "Marked",
  text = "Takes {stacks} more damage from each attack this round.",
  color = "#ffcf5c",
  icon = "crosshair",
  debuff = true,
  expires = "round_end",
  attack_taken = { add = 1 },
}

status {
  name = "Poison",
  text = "Loses {stacks} HP as its turn starts. Then drops by 1.",
  color = "#9bd94a",
  icon = "skull",
  debuff = true,
  on_turn_start = function(ctx)
    ctx:lose_hp(ctx.owner, ctx.stacks)
    ctx:remove(ctx.owner, "poison", 1)
  end,
}

status {
  name = "Rooted",
  text = "Cannot walk, but can be pushed, jump or teleport. Drops by 1 as its turn ends.",
  color = "#c29a62",
  icon = "anchor",
  debuff = true,
  decay = "turn_end",
  move_steps = { multiply = 0 },
}

status {
  name = "Stunned",
  text = "Misses its next turn.",
  color = "#ffe27a",
  icon = "sparkles",
  debuff = true,
  flag = true,
  before_turn_start = function(ctx, turn)
    ctx:remove(ctx.owner, "stunned")
    ctx:say(ctx.owner, "Stunned", "#ffe27a")
    turn:cancel()
  end,
}

status {
  name = "Armor",
  text = "Gains {stacks} Block as its turn ends.",
  color = "#9fb6cc",
  icon = "brick-wall-shield",
  on_turn_end = { actions.flat_block(amounts.own_stacks()) },
}

status {
  name = "Regrowth",
  text = "Heals {stacks} HP as its turn ends. Then drops by 1.",
  color = "#74dba0",
  icon = "sprout",
  on_turn_end = { actions.heal(amounts.own_stacks()), actions.spend("regrowth", 1) },
}

---Hurts an attacker that stands beside the owner.
---@param ctx Context
---@param hit Event
local function strike_back(ctx, hit)
  if ctx:range(ctx.owner, hit.source) == 1 then ctx:damage(hit.source, ctx.stacks) end
end

status {
  name = "Spines",
  text = "Deals {stacks} damage to each adjacent attacker.",
  color = "#c9d17a",
  icon = "asterisk",
  on_attacked = strike_back,
}

status {
  name = "Riposte",
  text = "Until its next turn, deals {stacks} damage to each adjacent attacker.",
  color = "#8fc4ff",
  icon = "swords",
  expires = "turn_start",
  on_attacked = strike_back,
}
