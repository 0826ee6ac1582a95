local board = require("board")

card {
  name = "Gambler's Cut",
  type = "attack",
  rarity = "uncommon",
  cost = 1,
  color = "#d2b48c",
  icon = "dices",
  vars = { each = up(4, 6), range = 2 },
  text = "Draw 2 cards. Discard a card, then deal {each} times its cost to a chosen monster within range {range}.",
  play = function(ctx, vars)
    ctx:draw(ctx.actor, 2)
    local stake = ctx:choose(ctx.actor:cards("hand"), "Choose a card to discard")
    if not stake then return end
    local damage = vars.each * stake.cost
    ctx:move_card(stake, "discard")
    if damage == 0 then return end
    local victim = ctx:choose(board.in_reach(ctx, ctx:enemies(), vars.range), "Choose a monster to cut")
    if victim then ctx:attack(victim, damage) end
  end,
}
