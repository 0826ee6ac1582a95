counter { name = "Planned" }

keyword {
  name = "Planned",
  text = "It is free the first time that it is played after Forethought.",
  card_cost = function(ctx) return ctx.card:counter("planned") > 0 and 0 or nil end,
  on_play = function(ctx) ctx:set(ctx.card, "planned", 0) end,
}

card {
  name = "Forethought",
  type = "skill",
  rarity = "uncommon",
  pool = "colorless",
  cost = 0,
  icon = "brain",
  color = "#a6abb8",
  vars = { any = up(false, true) },
  text = up(
    "Put a card from your hand under your draw pile. It is free until you play it.",
    "Put any cards from your hand under your draw pile. Each is free until you play it."
  ),
  play = function(ctx, vars)
    local hand, prompt = ctx.actor:cards("hand"), "Choose what to put under your draw pile"
    for _, picked in ipairs(vars.any and ctx:choose_any(hand, prompt) or { ctx:choose(hand, prompt) }) do
      ctx:move_card(picked, "draw", "bottom")
      ctx:add_keyword(picked, "planned")
      ctx:set(picked, "planned", 1)
    end
  end,
}
