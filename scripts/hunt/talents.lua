-- Statuses that the survivors' skills and powers give.

status {
  name = "Taunt",
  text = "Until its next turn, a monster within range 4 aims at this survivor instead of another.",
  color = "#ff9d5c",
  icon = "megaphone",
  flag = true,
  expires = "turn_start",
  before_any_play = function(ctx, play)
    local at_survivor = not play.unit.is_hero and play.target and play.target.is_hero
    if at_survivor and ctx:range(ctx.owner, play.unit) <= 4 then play.target = ctx.owner end
  end,
}

status {
  name = "Brutal",
  text = "A monster takes {stacks} damage for each space that it is pushed or pulled.",
  color = "#e07a5f",
  icon = "hand-fist",
  on_any_step = function(ctx, step)
    if step.cause == "push" and not step.unit.is_hero then ctx:damage(step.unit, ctx.stacks) end
  end,
}

status {
  name = "Eagle Eye",
  text = "Attacks from range 3 or more deal {stacks} more damage.",
  color = "#8fe0a0",
  icon = "eye",
  attack_dealt = function(ctx, hit)
    if hit.target and ctx:range(ctx.owner, hit.target) >= 3 then return hit.amount + ctx.stacks end
  end,
}

status {
  name = "Nimble",
  text = "Gains {stacks} Block for each space that it walks.",
  color = "#a8e6d0",
  icon = "wind",
  on_step = { when(conditions.caused_by("walk"), { actions.flat_block(amounts.own_stacks()) }) },
}

status {
  name = "Venomous",
  text = "Each attack that takes HP applies {stacks} Poison.",
  color = "#b6e05a",
  icon = "droplets",
  on_attack = { when(conditions.took_hp(), { actions.apply("poison", amounts.own_stacks()) }) },
}

status {
  name = "Contagion",
  text = "When a monster dies, its Poison spreads to every monster within range 3.",
  color = "#7fc94a",
  icon = "biohazard",
  flag = true,
  on_any_death = function(ctx, death)
    local poison = death.target:status("poison")
    if death.target.is_hero or poison == 0 then return end
    for _, enemy in ipairs(ctx:enemies()) do
      if ctx:range(death.target, enemy) <= 3 then ctx:apply(enemy, "poison", poison) end
    end
  end,
}

status {
  name = "Vigor",
  text = "Starts its next turn with {stacks} more Energy.",
  color = "#ffd75e",
  icon = "zap",
  turn_energy = { add = 1 },
  on_turn_ready = { actions.spend("vigor") },
}
