local LIMIT, BURN = 6, 4

counter {
  name = "Heat",
  text = "Some cards add Heat, and others cost it. At " .. LIMIT .. ", lose " .. BURN .. " HP and all Heat.",
  color = "#ff8a4c",
  icon = "thermometer",
  resource = true,
  min = 0,
  on_counter = function(ctx)
    if ctx.stacks < LIMIT then return end
    ctx:say(ctx.owner, "Overheats", "#ff8a4c")
    ctx:set(ctx.owner, "heat", 0)
    ctx:lose_hp(ctx.owner, BURN)
  end,
}
