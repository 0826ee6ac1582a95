status {
  name = "Bodyguard",
  text = "Takes the next attack on an adjacent ally. Attacks left: {stacks}.",
  color = "#8fc4ff",
  icon = "shield-user",
  before_any_attack = function(ctx, hit)
    if hit.target.is_hero ~= ctx.owner.is_hero or ctx:range(ctx.owner, hit.target) ~= 1 then return end
    if hit.redirected then return end
    ctx:remove(ctx.owner, "bodyguard", 1)
    ctx:say(ctx.owner, "Guards", "#8fc4ff")
    hit.target = ctx.owner
  end,
}

card {
  name = "Bodyguard",
  type = "skill",
  rarity = "common",
  hero = "warden",
  cost = 0,
  color = "#6f9fe0",
  icon = "shield-user",
  vars = { attacks = up("attack on an adjacent ally hits", "2 attacks on adjacent allies hit") },
  text = "The next {attacks} you.",
  actions = { actions.gain("bodyguard", up(1, 2)) },
}
