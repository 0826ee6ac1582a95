---The card has a lower initiative than its target.
conditions.quicker = condition {
  args = {},
  text = "this card is quicker than the target",
  holds = function(ctx) return ctx.target ~= nil and (ctx.card.initiative or 0) < ctx.target.initiative end,
}

---Each target acts n later. One that has yet to act this round loses its place at once.
actions.delay = action {
  icon = "hourglass",
  args = { "number" },
  text = function(n) return "Add " .. n .. " to the initiative of {target}" end,
  run = function(ctx, n) ctx:set_initiative(ctx.target, ctx.target.initiative + n) end,
}
