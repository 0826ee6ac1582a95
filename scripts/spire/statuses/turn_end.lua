-- What happens as a turn ends. `order` keeps the sequence: armour, then Burn at -10, then the rest.

status {
  name = "Metallicize",
  text = "Gains {stacks} Block at the end of each turn.",
  icon = "anvil",
  color = "#6fa8dc",
  order = -20,
  on_turn_end = { when(conditions.is_hero(), { actions.flat_block(amounts.own_stacks()) }) },
  on_round_end = { when(conditions.is_monster(), { actions.flat_block(amounts.own_stacks()) }) },
}

status {
  name = "Plated Armor",
  text = "Gains {stacks} Block at the end of each turn. Each attack hit that costs HP strips one.",
  icon = "shield-half",
  color = "#6fa8dc",
  order = -19,
  on_turn_end = { when(conditions.is_hero(), { actions.flat_block(amounts.own_stacks()) }) },
  on_round_end = { when(conditions.is_monster(), { actions.flat_block(amounts.own_stacks()) }) },
  on_attacked = { when(conditions.took_hp(), { actions.spend("plated_armor", 1) }) },
}

status {
  name = "Regen",
  text = "Heals {stacks} HP at the end of the turn, then one less each turn.",
  icon = "heart-pulse",
  color = "#7fc98a",
  order = 1,
  decay = "turn_end",
  on_turn_end = { actions.heal(amounts.own_stacks()) },
}

status {
  name = "Strength Down",
  text = "Loses {stacks} Strength at the end of the turn.",
  icon = "hourglass",
  color = "#e0604c",
  debuff = true,
  order = 2,
  expires = "turn_end",
  on_turn_end = { actions.lower("strength", amounts.own_stacks()) },
}

status {
  name = "Dexterity Down",
  text = "Loses {stacks} Dexterity at the end of the turn.",
  icon = "hourglass",
  color = "#7fc98a",
  debuff = true,
  order = 3,
  expires = "turn_end",
  on_turn_end = { actions.lower("dexterity", amounts.own_stacks()) },
}

counter { name = "Further Combusts" }

status {
  name = "Combust",
  text = "At the end of each turn, costs 1 HP for each copy played and deals {stacks} damage to all enemies.",
  icon = "flame-kindling",
  color = "#e8904c",
  order = 4,
  on_status = function(ctx, event)
    if event.status == "combust" and ctx.stacks > event.amount then ctx:add(ctx.owner, "further_combusts", 1) end
  end,
  on_turn_end = function(ctx)
    ctx:lose_hp(ctx.owner, 1 + ctx.owner:counter("further_combusts"))
    for _, enemy in ipairs(ctx:enemies()) do
      ctx:damage(enemy, ctx.stacks)
    end
  end,
}

status {
  name = "Ritual",
  text = "Gains {stacks} Strength each round.",
  icon = "feather",
  color = "#b387e0",
  order = 5,
  on_turn_end = { when(conditions.is_hero(), { actions.gain("strength", amounts.own_stacks()) }) },
  on_round_end = function(ctx)
    if not ctx.owner.is_hero and not ctx.fresh then ctx:apply(ctx.owner, "strength", ctx.stacks) end
  end,
}
