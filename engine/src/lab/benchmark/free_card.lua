card {
  name = "Bench Free Card",
  type = "attack",
  cost = 0,
  target = targets.chosen_enemy { range = 999 },
  vars = { hit = 6 },
  text = "Deal {hit:attack} damage.",
  play = function(ctx, vars) ctx:attack(ctx.target, vars.hit) end,
}
