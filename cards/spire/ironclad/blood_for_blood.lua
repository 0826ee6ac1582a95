card {
  name = "Blood for Blood",
  type = "attack",
  rarity = "uncommon",
  cost = up(4, 3),
  icon = "droplets",
  target = targets.chosen_enemy(),
  vars = { hit = up(18, 22) },
  text = "Deal {hit:attack} damage. Each loss of HP makes this 1 cheaper for the fight.",
  play = function(ctx, vars) ctx:attack(ctx.target, vars.hit) end,
  listens = "anywhere",
  on_hp_loss = function(ctx) ctx:change_cost(ctx.card, -1) end,
}
