-- Encounters whose monsters start otherwise than they usually do.

local moves = require("moves")

rule {
  id = "roused_worms",
  on_battle_start = function(ctx, start)
    local worm, level = start.unit, ctx.difficulty
    if worm.kind ~= "jaw_worm" then return end
    ctx:apply(worm, "strength", level >= 17 and 5 or level >= 2 and 4 or 3)
    ctx:flat_block(worm, level >= 17 and 9 or 6)
    ctx:set_intent(worm, moves.roll(ctx, { chomp = 25, thrash = 30, bellow = 45 }))
  end,
}

rule {
  id = "wide_awake",
  order = 1,
  on_battle_start = function(ctx, start)
    if start.unit.kind ~= "lagavulin" then return end
    ctx:remove(start.unit, "metallicize")
    ctx:flat_block(start.unit, -start.unit.block)
    ctx:set_intent(start.unit, "siphon_soul")
  end,
}
