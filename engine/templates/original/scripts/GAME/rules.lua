status {
  name = "Burn",
  text = "Loses {stacks} HP as its turn starts, and then has 1 less.",
  color = "#f08a40",
  icon = "flame",
  debuff = true,
  on_turn_start = function(ctx)
    ctx:lose_hp(ctx.owner, ctx.stacks)
    ctx:apply(ctx.owner, "burn", -1)
  end,
}

status {
  name = "Might",
  text = "Each attack deals {stacks} more.",
  icon = "biceps-flexed",
  attack_dealt = function(ctx, attack) return attack.amount + ctx.stacks end,
}

relic {
  name = "Warm Stone",
  text = "Heal 4 HP after each fight.",
  icon = "gem",
  on_victory = function(ctx) ctx:heal(ctx.owner, 4) end,
}
