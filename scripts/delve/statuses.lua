status { name = "Might", color = "#ef6f5a", icon = "biceps-flexed", signed = true, attack_dealt = { add = 1 } }

status {
  name = "Bleed",
  text = "Loses {stacks} HP as its turn starts. Then drops by 1.",
  color = "#d9506a",
  icon = "droplet",
  debuff = true,
  on_turn_start = { actions.lose_hp(amounts.own_stacks()), actions.spend("bleed", 1) },
}

status {
  name = "Dazzled",
  text = "Attacks deal half damage. Drops by 1 as its turn ends.",
  color = "#f2d06b",
  icon = "sun",
  debuff = true,
  decay = "turn_end",
  attack_dealt = { multiply = 0.5 },
}

status {
  name = "Pinned",
  text = "Cannot move by itself. Drops by 1 as its turn ends.",
  color = "#c29a62",
  icon = "anchor",
  debuff = true,
  decay = "turn_end",
  move_steps = { multiply = 0 },
}

status {
  name = "Exposed",
  text = "Takes {stacks} more damage from each attack this round.",
  color = "#f08bb0",
  icon = "crosshair",
  debuff = true,
  expires = "round_end",
  attack_taken = { add = 1 },
}

status {
  name = "Plated",
  text = "Takes {stacks} less damage from each attack.",
  color = "#9fb6cc",
  icon = "shield",
  attack_taken = { add = -1 },
}

status {
  name = "Braced",
  text = "Until its next turn, deals {stacks} damage to each adjacent attacker.",
  color = "#8fc4ff",
  icon = "swords",
  expires = "turn_start",
  on_attacked = function(ctx, hit)
    if ctx:range(ctx.owner, hit.source) == 1 then ctx:damage(hit.source, ctx.stacks) end
  end,
}
