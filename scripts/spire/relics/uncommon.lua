local picks = require("picks")

relic {
  name = "Blue Candle",
  rarity = "uncommon",
  campaign = "ascent",
  icon = "flame",
  text = "Curses can be played for 1 HP, which exhausts them.",
  unplayable_cost = function(_, event) return event.card.type == "curse" and 0 or nil end,
  before_play = function(_, play)
    if play.card.type == "curse" then play.pile = "exhaust" end
  end,
  on_play = { when(conditions.card_is("curse"), { actions.lose_hp(1) }) },
}

relic {
  name = "Gremlin Horn",
  rarity = "uncommon",
  campaign = "ascent",
  icon = "megaphone",
  text = "When an enemy dies, gain 1 Energy and draw 1 card.",
  on_any_death = function(ctx, death)
    if death.unit.is_hero then return end
    ctx:defer(function()
      ctx:gain_energy(ctx.owner, 1)
      ctx:draw(ctx.owner, 1)
    end)
  end,
}

relic {
  name = "Horn Cleat",
  rarity = "uncommon",
  campaign = "ascent",
  icon = "ship",
  on_turn_start = { when(conditions.on_turn(2), { actions.flat_block(14) }) },
}

relic {
  name = "Ink Bottle",
  rarity = "uncommon",
  campaign = "ascent",
  icon = "pen",
  on_play = { when(conditions.every(10, { per = "run" }), { actions.draw(1) }) },
}

relic {
  name = "Kunai",
  rarity = "uncommon",
  campaign = "ascent",
  icon = "navigation",
  on_play = { when(conditions.every(3, { type = "attack", per = "turn" }), { actions.gain("dexterity", 1) }) },
}

relic {
  name = "Letter Opener",
  rarity = "uncommon",
  campaign = "ascent",
  icon = "mail-open",
  on_play = {
    when(conditions.every(3, { type = "skill", per = "turn" }), { actions.damage(5, { to = targets.all_enemies() }) }),
  },
}

relic {
  name = "Meat on the Bone",
  rarity = "uncommon",
  campaign = "ascent",
  icon = "drumstick",
  text = "If you win a fight with half your HP or less, heal 12.",
  order = -1,
  on_victory = function(ctx)
    if ctx.owner.hp * 2 <= ctx.owner.max_hp then ctx:heal(ctx.owner, 12) end
  end,
}

relic {
  name = "Mercury Hourglass",
  rarity = "uncommon",
  campaign = "ascent",
  icon = "hourglass",
  on_turn_start = { actions.damage(3, { to = targets.all_enemies() }) },
}

relic {
  name = "Mummified Hand",
  rarity = "uncommon",
  campaign = "ascent",
  icon = "hand",
  text = "When you play a power, a random card in your hand is free this turn.",
  on_play = function(ctx, play)
    if play.card.type ~= "power" then return end
    local lucky = picks.one(ctx, picks.only(ctx.owner:cards("hand"), function(held) return held.cost > 0 end))
    if lucky then ctx:make_free(lucky) end
  end,
}

relic {
  name = "Ornamental Fan",
  rarity = "uncommon",
  campaign = "ascent",
  icon = "fan",
  on_play = { when(conditions.every(3, { type = "attack", per = "turn" }), { actions.flat_block(4) }) },
}

relic {
  name = "Pantograph",
  rarity = "uncommon",
  campaign = "ascent",
  icon = "drafting-compass",
  on_battle_start = { when(conditions.in_room("boss"), { actions.heal(25) }) },
}

relic {
  name = "Paper Phrog",
  rarity = "uncommon",
  campaign = "ascent",
  icon = "origami",
  text = "Vulnerable enemies take 75% more damage, not 50%.",
  attack_dealt = { multiply = function(_, hit) return hit.target:has("vulnerable") and 1.75 / 1.5 or nil end },
}

relic {
  name = "Self-Forming Clay",
  rarity = "uncommon",
  campaign = "ascent",
  icon = "amphora",
  on_hp_loss = { actions.gain("next_turn_block", 3) },
}

relic {
  name = "Shuriken",
  rarity = "uncommon",
  campaign = "ascent",
  icon = "star",
  on_play = { when(conditions.every(3, { type = "attack", per = "turn" }), { actions.gain("strength", 1) }) },
}

relic {
  name = "Strike Dummy",
  rarity = "uncommon",
  campaign = "ascent",
  icon = "person-standing",
  text = "Each hit of a card with Strike in its name deals 3 more.",
  attack_dealt = { add = function(_, hit) return hit.card and hit.card.id:find("strike", 1, true) and 3 or nil end },
}

relic {
  name = "Sundial",
  rarity = "uncommon",
  campaign = "ascent",
  icon = "clock",
  on_shuffle = { when(conditions.every(3, { per = "run" }), { defer = true, actions.gain_energy(2) }) },
}
