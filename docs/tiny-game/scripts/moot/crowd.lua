counter {
  name = "Applause",
  text = "Gain 1 when a card differs in type from your last one this turn.",
  color = "#f0cf6b",
  icon = "hand",
  resource = true,
  max = 5,
}

relic {
  name = "Soapbox",
  text = "The crowd applauds a change of tack.",
  before_play = function(ctx, play)
    local earlier = ctx.owner:played()
    if #earlier > 0 and earlier[#earlier].type ~= play.card.type then ctx:add(ctx.owner, "applause", 1) end
  end,
}

patch.hero("orator", { relics = { "soapbox" } })

keyword {
  name = "Opener",
  text = "If this is your first card of the turn, draw a card.",
  before_play = function(ctx)
    if #ctx.owner:played() == 0 then ctx:draw(ctx.owner, 1) end
  end,
}
