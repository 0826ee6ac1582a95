status {
  name = "Overwatch",
  text = "Until its next turn, shoots the first enemy that steps within range 3 and sight for {stacks}, and stops it.",
  color = "#8fe0a0",
  icon = "scan-eye",
  expires = "turn_start",
  on_any_step = function(ctx, step)
    if step.cause ~= "walk" or step.unit.is_hero == ctx.owner.is_hero or not step.unit.alive then return end
    if ctx:range(ctx.owner, step.unit) > 3 or not ctx:in_sight(ctx.owner, step.unit) then return end
    ctx:remove(ctx.owner, "overwatch")
    ctx:say(ctx.owner, "Overwatch", "#8fe0a0")
    ctx:show("bolt", step.unit, "#8fe0a0")
    ctx:stop(step.unit)
    ctx:attack(step.unit, ctx.stacks)
  end,
}

card {
  name = "Overwatch",
  type = "skill",
  rarity = "common",
  hero = "ranger",
  cost = 1,
  color = "#6cc070",
  icon = "scan-eye",
  attacks = true,
  vars = { hit = up(8, 11) },
  text = "Until your next turn, shoot the first monster that steps within range 3 for {hit:attack}, and end its move.",
  play = function(ctx, vars) ctx:apply(ctx.actor, "overwatch", vars.hit) end,
}
