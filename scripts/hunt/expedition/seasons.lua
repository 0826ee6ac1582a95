-- The difficulty levels. A rule holds from its level up, so each season adds to the one before.

rule {
  name = "Winter Coats",
  text = "Monsters start each fight with 4 Armor.",
  icon = "snowflake",
  campaign = "expedition",
  difficulty = 1,
  on_battle_start = function(ctx, event)
    if not event.unit.is_hero then ctx:apply(event.unit, "armor", 4) end
  end,
}

rule {
  name = "Lean Times",
  text = "The Trader asks a quarter more.",
  icon = "scale",
  campaign = "expedition",
  difficulty = 1,
  price = function(_, event)
    if event.tag == "shop" then return event.amount * 1.25 end
  end,
}

rule {
  name = "Hunger",
  text = "Monsters start each fight with 5 more Strength.",
  icon = "bone",
  campaign = "expedition",
  difficulty = 2,
  on_battle_start = function(ctx, event)
    if not event.unit.is_hero then ctx:apply(event.unit, "strength", 5) end
  end,
}

return {
  { name = "Leaf Fall", text = "The wood at its kindest, which is not very." },
  { name = "First Frost", text = "Monsters start with 4 Armor, and the Trader asks a quarter more." },
  { name = "Deep Winter", text = "As First Frost, and monsters start with 5 more Strength." },
}
