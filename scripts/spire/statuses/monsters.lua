-- The statuses that monsters bring.

status {
  name = "Angry",
  text = "Gains {stacks} Strength for each attack hit that costs it HP.",
  icon = "angry",
  color = "#e0604c",
  on_attacked = { when(conditions.took_hp(), { actions.gain("strength", amounts.own_stacks()) }) },
}

status {
  name = "Curl Up",
  text = "Gains {stacks} Block after the first attack that costs it HP.",
  icon = "shell",
  color = "#6fa8dc",
  on_attacked = function(ctx, hit)
    if hit.lost == 0 or not ctx.owner.alive then return end
    ctx:remove(ctx.owner, "curl_up")
    ctx:defer(function() ctx:flat_block(ctx.owner, ctx.stacks) end)
  end,
}

status {
  name = "Enrage",
  text = "Gains {stacks} Strength for each skill that you play.",
  icon = "megaphone",
  color = "#e0604c",
  order = 2,
  on_any_play = { when(conditions.card_is("skill"), { actions.gain("strength", amounts.own_stacks()) }) },
}

status {
  name = "Mode Shift",
  text = "After losing {stacks} more HP, it drops its plan and curls up to defend.",
  icon = "refresh-cw",
  color = "#e8c15a",
  on_hp_loss = function(ctx, loss)
    ctx:remove(ctx.owner, "mode_shift", loss.amount)
    if loss.amount < ctx.stacks then return end
    if ctx.owner:knows("defensive_mode") then ctx:set_intent(ctx.owner, "defensive_mode") end
    ctx:defer(function() ctx:flat_block(ctx.owner, 20) end)
  end,
}

status {
  name = "Sharp Hide",
  text = "Deals {stacks} damage to you for each attack that you play.",
  icon = "triangle-alert",
  color = "#e8904c",
  order = 1,
  lingers = true,
  on_any_play = function(ctx, play)
    if play.card.type == "attack" then ctx:damage(play.unit, ctx.stacks) end
  end,
}

status {
  name = "Split",
  text = "At half its HP or less, it drops its plan and divides in two.",
  icon = "split",
  color = "#7fc98a",
  flag = true,
  on_hp_loss = function(ctx)
    local owner = ctx.owner
    if owner.hp * 2 <= owner.max_hp and owner:knows("split") then ctx:set_intent(owner, "split") end
  end,
}

status {
  name = "Spore Cloud",
  text = "When it dies, you get {stacks} Vulnerable.",
  icon = "cloud",
  color = "#b387e0",
  on_death = function(ctx)
    if #ctx:allies() == 0 then return end
    for _, enemy in ipairs(ctx:enemies()) do
      ctx:apply(enemy, "vulnerable", ctx.stacks)
    end
  end,
}

counter { name = "Stolen Gold", icon = "coins", shown = true }

status {
  name = "Thievery",
  text = "Steals up to {stacks} Gold with each attack. Kill it to get that back.",
  icon = "coins",
  color = "#e8c15a",
  on_attack = function(ctx)
    local taken = math.min(ctx.stacks, ctx:counter("run", "gold"))
    ctx:add("run", "gold", -taken)
    ctx:add(ctx.owner, "stolen_gold", taken)
  end,
  on_death = function(ctx) ctx:add("run", "recovered_gold", ctx.owner:counter("stolen_gold")) end,
}

status {
  name = "Bite Damage",
  text = "Its bite deals {stacks}.",
  icon = "bug",
  color = "#e0604c",
}
