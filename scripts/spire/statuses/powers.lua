-- What the Ironclad's powers and potions leave behind.

status {
  name = "Barricade",
  text = "Block is kept from turn to turn.",
  icon = "brick-wall",
  color = "#6fa8dc",
  flag = true,
  before_block_reset = { actions.cancel() },
}

status {
  name = "Berserk",
  text = "Starts each turn with {stacks} more Energy.",
  icon = "zap",
  color = "#e0604c",
  turn_energy = { add = 1 },
}

status {
  name = "Brutality",
  text = "After each turn's draw, loses {stacks} HP and draws as many cards.",
  icon = "droplet",
  color = "#e0604c",
  on_turn_ready = { actions.lose_hp(amounts.own_stacks()), actions.draw(amounts.own_stacks()) },
}

status {
  name = "Corruption",
  text = "Skills cost nothing, and are exhausted once played.",
  icon = "biohazard",
  color = "#b387e0",
  flag = true,
  card_cost = function(_, event) return event.card.type == "skill" and 0 or nil end,
  before_play = function(_, play)
    if play.card.type == "skill" then play.pile = "exhaust" end
  end,
}

status {
  name = "Dark Embrace",
  text = "Draws {stacks} for each card exhausted.",
  icon = "eclipse",
  color = "#b387e0",
  on_exhaust = { defer = true, actions.draw(amounts.own_stacks()) },
}

status {
  name = "Demon Form",
  text = "Gains {stacks} Strength at the start of each turn.",
  icon = "skull",
  color = "#e0604c",
  on_turn_ready = { actions.gain("strength", amounts.own_stacks()) },
}

---@param ctx Context
---@param play Event
---@param status string
local function spend_on_repeat(ctx, play, status)
  if play.repeated then return end
  play.repeats = play.repeats + 1
  ctx:remove(ctx.owner, status, 1)
end

status {
  name = "Double Tap",
  text = "The next {stacks} attack(s) this turn are played a second time.",
  icon = "chevrons-right",
  color = "#e0604c",
  expires = "turn_end",
  before_play = function(ctx, play)
    if play.card.type == "attack" then spend_on_repeat(ctx, play, "double_tap") end
  end,
}

status {
  name = "Duplication",
  text = "The next {stacks} card(s) are played a second time.",
  icon = "copy",
  color = "#b387e0",
  decay = "round_end",
  before_play = function(ctx, play) spend_on_repeat(ctx, play, "duplication") end,
}

status {
  name = "Evolve",
  text = "Draws {stacks} for each status card drawn.",
  icon = "dna",
  color = "#7fc98a",
  on_draw = { when(conditions.card_is("status"), { defer = true, actions.draw(amounts.own_stacks()) }) },
}

status {
  name = "Feel No Pain",
  text = "Gains {stacks} Block for each card exhausted.",
  icon = "shield-plus",
  color = "#6fa8dc",
  on_exhaust = { defer = true, actions.flat_block(amounts.own_stacks()) },
}

status {
  name = "Fire Breathing",
  text = "Deals {stacks} damage to all enemies for each status card drawn.",
  icon = "flame",
  color = "#e8904c",
  on_draw = function(ctx, event)
    if event.card.type ~= "status" and event.card.type ~= "curse" then return end
    ctx:defer(function()
      for _, enemy in ipairs(ctx:enemies()) do
        ctx:damage(enemy, ctx.stacks)
      end
    end)
  end,
}

status {
  name = "Juggernaut",
  text = "Deals {stacks} damage to a random enemy at each gain of Block.",
  icon = "hammer",
  color = "#e8c15a",
  on_block = function(ctx)
    ctx:defer(function()
      local enemies = ctx:enemies()
      if #enemies > 0 then ctx:damage(enemies[ctx:random(#enemies)], ctx.stacks) end
    end)
  end,
}

status {
  name = "Rage",
  text = "Gains {stacks} Block for each attack played this turn.",
  icon = "angry",
  color = "#e0604c",
  expires = "turn_end",
  on_play = { when(conditions.card_is("attack"), { actions.flat_block(amounts.own_stacks()) }) },
}

status {
  name = "Rupture",
  text = "Gains {stacks} Strength each time its own card or power costs it HP.",
  icon = "heart-minus",
  color = "#e0604c",
  on_hp_loss = function(ctx, loss)
    if loss.source == ctx.owner and ctx.owner:counter("squeezed") == 0 then
      ctx:apply(ctx.owner, "strength", ctx.stacks)
    end
  end,
}
