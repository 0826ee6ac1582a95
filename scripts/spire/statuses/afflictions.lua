-- What the monsters of the later acts do to the hero.

status {
  name = "Confused",
  text = "Each card that you draw costs from 0 to 3, at random.",
  icon = "shell",
  color = "#b387e0",
  debuff = true,
  flag = true,
  on_draw = function(ctx, draw)
    if draw.card.fixed_cost then ctx:set_cost(draw.card, ctx:random(4) - 1) end
  end,
}

-- It is no doing of the hero's, and Rupture must know that.
counter { name = "Squeezed" }

status {
  name = "Constricted",
  text = "Takes {stacks} damage as each turn ends.",
  icon = "lasso",
  color = "#7fc98a",
  debuff = true,
  order = 2,
  on_turn_end = function(ctx)
    ctx:set(ctx.owner, "squeezed", 1)
    ctx:damage(ctx.owner, ctx.stacks)
    ctx:set(ctx.owner, "squeezed", 0)
  end,
}

counter { name = "Further Short Draws" }

status {
  name = "Draw Reduction",
  text = "Draws 1 card fewer each turn, for a short while.",
  icon = "layers",
  color = "#b387e0",
  debuff = true,
  flag = true,
  turn_draw = { add = -1 },
  on_round_end = function(ctx)
    if ctx.fresh then ctx:set(ctx.owner, "further_short_draws", 1) end
  end,
  on_turn_ready = function(ctx)
    if ctx.owner:counter("further_short_draws") == 0 then ctx:remove(ctx.owner, "draw_reduction") end
    ctx:set(ctx.owner, "further_short_draws", 0)
  end,
}

status {
  name = "Hex",
  text = "Each card that you play, unless it is an attack, hides a Dazed in your draw pile.",
  icon = "hexagon",
  color = "#b387e0",
  debuff = true,
  flag = true,
  order = -3,
  on_play = function(ctx, play)
    if play.card.type ~= "attack" then ctx:create(ctx.owner, "dazed", "draw") end
  end,
}
