-- The statuses that any unit can have.

status {
  name = "Strength",
  text = "Each attack hit deals {stacks} more damage.",
  icon = "biceps-flexed",
  color = "#e0604c",
  signed = true,
  attack_dealt = { add = 1 },
}

status {
  name = "Dexterity",
  text = "Cards give {stacks} more Block.",
  icon = "footprints",
  color = "#7fc98a",
  signed = true,
  block_gained = { add = 1 },
}

status {
  name = "Vulnerable",
  text = "Takes half as much again from attacks, for {stacks} more round(s).",
  icon = "heart-crack",
  color = "#e8904c",
  debuff = true,
  decay = "round_end",
  attack_taken = { multiply = 1.5 },
}

status {
  name = "Weak",
  text = "Attacks deal a quarter less, for {stacks} more round(s).",
  icon = "trending-down",
  color = "#7fc98a",
  debuff = true,
  decay = "round_end",
  attack_dealt = { multiply = 0.75 },
}

status {
  name = "Frail",
  text = "Cards give a quarter less Block, for {stacks} more round(s).",
  icon = "shield-off",
  color = "#6fa8dc",
  debuff = true,
  decay = "round_end",
  block_gained = { multiply = 0.75 },
}

status {
  name = "Artifact",
  text = "Cancels the next {stacks} debuff(s).",
  icon = "gem",
  color = "#e8c15a",
  before_status = { when(conditions.is_debuff(), { actions.cancel(), actions.spend("artifact", 1) }) },
}

status {
  name = "No Draw",
  text = "No more cards can be drawn this turn.",
  icon = "ban",
  color = "#b387e0",
  debuff = true,
  flag = true,
  expires = "turn_end",
  before_draw = { actions.cancel() },
}

status {
  name = "Entangled",
  text = "Attacks cannot be played this turn.",
  icon = "link",
  color = "#7fc98a",
  debuff = true,
  flag = true,
  expires = "turn_end",
  forbid = function(_, event)
    return event.card.type == "attack" and "You are entangled, and cannot attack this turn." or nil
  end,
}

---@param ctx Context
---@param hit Event
local function strike_back(ctx, hit)
  if hit.source then ctx:damage(hit.source, ctx.stacks) end
end

status {
  name = "Thorns",
  text = "Deals {stacks} damage back for each attack hit.",
  icon = "flower",
  color = "#7fc98a",
  on_attacked = strike_back,
}

status {
  name = "Flame Barrier",
  text = "Until the next turn, deals {stacks} damage back for each attack hit.",
  icon = "flame",
  color = "#e8904c",
  expires = "turn_start",
  on_attacked = strike_back,
}
