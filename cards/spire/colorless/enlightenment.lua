counter { name = "Enlightened", resets = "round" }

keyword {
  name = "Enlightened",
  text = "It costs at most 1, in the turn of the Enlightenment.",
  card_cost = function(ctx, cost) return ctx.card:counter("enlightened") > 0 and math.min(cost.amount, 1) or nil end,
}

card {
  name = "Enlightenment",
  type = "skill",
  rarity = "uncommon",
  pool = "colorless",
  cost = 0,
  icon = "lightbulb",
  color = "#a6abb8",
  vars = { lasts = up(false, true) },
  text = up(
    "No card now in your hand costs more than 1 this turn.",
    "No card now in your hand costs more than 1 this fight."
  ),
  play = function(ctx, vars)
    for _, held in ipairs(ctx.actor:cards("hand")) do
      if held.cost > 1 and vars.lasts then
        ctx:set_cost(held, 1)
      elseif held.cost > 1 then
        ctx:add_keyword(held, "enlightened")
        ctx:set(held, "enlightened", 1)
      end
    end
  end,
}
